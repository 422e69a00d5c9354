#include <fmt/format.h>

#include <algorithm>

#include "lab/measure/results.hpp"
#include "lab/output/camera.hpp"
#include "lab/output/chart.hpp"
#include "lab/output/html.hpp"
#include "lab/output/markup.hpp"

namespace retrace::lab {
namespace {

std::string html_of(const Verdict& verdict) {
  std::string html = "<dl>\n";
  for (const Verdict::Topic& topic : verdict.topics) {
    html += fmt::format("<dt>{}</dt>\n", topic.name);
    for (const Verdict::Remark& remark : topic.remarks) {
      std::string lines;
      for (const QuotedLine& line : remark.lines) lines += escaped(describe(line)) + "\n";
      for (const std::string& line : remark.listing) lines += escaped(line) + "\n";
      html += fmt::format("<dd>{}{}</dd>\n", escaped(remark.sentence.str()),
                          lines.empty() ? "" : "<pre>" + lines + "</pre>");
    }
  }
  return html + "</dl>\n";
}

std::string figures_of(const Measurement& run) {
  const auto damaged = run.damaged();
  return fmt::format("of {} frames, {} repeated and {} damaged", run.frames.size(), run.repeated(),
                     damaged ? std::to_string(*damaged) : "an unknown number");
}

// The run is cut into slices, so that a long run does not make a larger plot.
Panel shares_chart(const Measurement& run, const std::string& title) {
  const std::size_t slice = std::max<std::size_t>(run.frames.size() / 40, 15);
  Series repeated{"repeated", Series::line, blue}, damaged{"damaged", Series::line, red};
  for (std::size_t first = 0; first < run.frames.size(); first += slice) {
    const auto frames = std::span(run.frames).subspan(first, std::min(slice, run.frames.size() - first));
    const auto percent = [&frames](auto is_such) {
      return 100 * static_cast<double>(std::ranges::count_if(frames, is_such)) /
             static_cast<double>(frames.size());
    };
    repeated.points.push_back({frames.front().start, percent(&Measurement::ShownFrame::repeated)});
    damaged.points.push_back(
        {frames.front().start, percent([](const auto& frame) { return is_damage(frame.damage); })});
  }
  return draw(Chart{.title = title,
                    .x = {"time, s", 0, run.seconds},
                    .y = {"share of the frames, %", 0, 100, 20},
                    .series = {repeated, damaged}});
}

Series intervals_of(const Measurement& run, const std::string& name, Colour colour) {
  constexpr int longest = 8;
  Series bars{name, Series::bars, colour};
  for (int frames = 1; frames <= longest; ++frames) bars.points.push_back({frames - 1., 0});
  const auto changes = static_cast<double>(std::ssize(run.frames) - run.repeated());
  int stood = 0;
  for (const Measurement::ShownFrame& frame : run.frames) {
    if (!frame.repeated && stood > 0)
      bars.points[std::min(std::exchange(stood, 0), longest) - 1].y += 100 / changes;
    ++stood;
  }
  return bars;
}

Panel intervals_chart(std::vector<Series> series) {
  return draw(Chart{.title = "How long each picture stays",
                    .x = {"frames"},
                    .y = {"share of the pictures, %", 0, 100, 20},
                    .series = std::move(series),
                    .categories = {"1", "2", "3", "4", "5", "6", "7", "more"}});
}

std::string film_of(const Trials& trials, const language::Program& program, const Measurement& run) {
  Camera camera(0);
  trials.film(program, run, camera);
  return camera.finish();
}

}  // namespace

std::string report_of(const language::Program& program, const Measurement& run, const Verdict& verdict,
                      Cures cures, const Trials& trials) {
  std::string body = html_of(verdict);
  if (run.frames.empty()) return html_page(verdict.heading, body);

  std::string films = figure("As it is: " + figures_of(run), film_of(trials, program, run));
  std::string plots = svg_of({shares_chart(run, "The frames, as it is")});
  std::vector<Series> change_intervals{intervals_of(run, "as it is", red)};
  if (cures != run.cures) {
    const std::string option = "--cure " + cures.names();
    const Measurement cured = trials.with(cures).measure(runner::interpreted(program));
    films += figure(fmt::format("With {}: {}", option, figures_of(cured)),
                    film_of(trials.with(cures), program, run));
    plots += svg_of({shares_chart(cured, "The frames with " + option)});
    change_intervals.push_back(intervals_of(cured, "with " + option, green));
  }

  body += "<h2>The animation</h2>\n" + side_by_side(films, run.example ? "Show it (it may flash)" : "");
  if (run.example) {
    body += "<h2>The worst frame</h2>\n" +
            svg_of({draw_side_by_side(Image(run.example->damaged), "What the monitor showed",
                                      Image(run.example->whole), "The next finished picture")});
  }
  body += "<h2>Frame by frame</h2>\n" + plots + svg_of({intervals_chart(std::move(change_intervals))});
  return html_page(verdict.heading, body);
}

}  // namespace retrace::lab

#include <fmt/format.h>

#include <algorithm>

#include "measure/results.hpp"
#include "output/chart.hpp"
#include "output/html.hpp"
#include "output/markup.hpp"

namespace retrace::lab {
namespace {

std::string html_of(const Verdict& verdict) {
  std::string html = "<dl>\n";
  for (const Verdict::Topic& topic : verdict.topics) {
    html += fmt::format("<dt>{}</dt>\n", topic.name);
    for (const Verdict::Remark& remark : topic.remarks) {
      std::string lines;
      for (const QuotedLine& line : remark.lines) lines += escaped(describe(line)) + "\n";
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

// In slices of the run, so that a long one makes no larger a plot.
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

Series stands_of(const Measurement& run, const std::string& name, Colour colour) {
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

Panel stands_chart(std::vector<Series> series) {
  return draw(Chart{.title = "How long each picture stays",
                    .x = {"frames"},
                    .y = {"share of the pictures, %", 0, 100, 20},
                    .series = std::move(series),
                    .categories = {"1", "2", "3", "4", "5", "6", "7", "more"}});
}

}  // namespace

std::string report_of(const Measurement& run, const Verdict& verdict, const Trials& trials) {
  std::string body = html_of(verdict);
  if (run.frames.empty()) return html_page(verdict.heading, body);

  std::string films = figure("As it is: " + figures_of(run), trials.film(run.setup.cures, run));
  std::string plots = svg_of({shares_chart(run, "The frames, as it is")});
  std::vector<Series> stands{stands_of(run, "as it is", red)};
  if (verdict.cures != run.setup.cures) {
    const std::string option = "--cure " + verdict.cures.names();
    const Measurement cured = trials.measure_with(verdict.cures);
    films += figure(fmt::format("With {}: {}", option, figures_of(cured)), trials.film(verdict.cures, run));
    plots += svg_of({shares_chart(cured, "The frames with " + option)});
    stands.push_back(stands_of(cured, "with " + option, green));
  }

  body += "<h2>The animation</h2>\n" + side_by_side(films, run.exhibit ? "Show it (it may flash)" : "");
  if (run.exhibit) {
    body += "<h2>The worst frame</h2>\n" +
            svg_of({draw_side_by_side(Image(run.exhibit->damaged), "What the monitor showed",
                                      Image(run.exhibit->whole), "The next finished picture")});
  }
  body += "<h2>Frame by frame</h2>\n" + plots + svg_of({stands_chart(std::move(stands))});
  return html_page(verdict.heading, body);
}

}  // namespace retrace::lab

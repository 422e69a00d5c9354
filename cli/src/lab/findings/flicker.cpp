#include <fmt/format.h>

#include <array>

#include "lab/findings/findings.hpp"

namespace retrace::lab {
namespace {

constexpr int most_pages = 4;

// One CPU's runs, on 1 page and up.
struct Sweep {
  Cpu cpu;
  std::vector<Flicker> runs{};
};

Flicker run_once(const Conditions& conditions, int pages) {
  Flicker flicker = watch_flicker(conditions, pages);
  if (flicker.frames.empty()) throw UsageError("the monitor showed no frame; give it more --seconds");
  return flicker;
}

double damaged_percent(const Flicker& flicker) {
  return 100. * flicker.damaged() / static_cast<double>(flicker.frames.size());
}

std::string pages_text(int pages) { return fmt::format("{} page{}", pages, pages == 1 ? "" : "s"); }

Verbatim last_line(std::size_t damaged, std::size_t frames) {
  return {fmt::format("damaged frames: {} of {}\n", damaged, frames)};
}

// One line of the scene in characters: black is blank, white a dot, and a colour a hash.
std::string sketch_line(const Image& image, int top, int cell_width, int cell_height) {
  std::string line;
  for (int left = 40; left < image.width - 40; left += cell_width) {
    int white = 0, coloured = 0;
    for (int i = 0; i < cell_width * cell_height; ++i) {
      const Rgb colour = image.at(left + i % cell_width, top + i / cell_width);
      if (colour != 0) ++(colour == 0xFFFFFF ? white : coloured);
    }
    line += coloured * 3 > cell_width * cell_height ? '#' : white * 2 > cell_width * cell_height ? '.' : ' ';
  }
  return line;
}

void add_example(Findings& findings, const Flicker& flicker, int pages) {
  if (!flicker.example) return;
  const std::string caption = fmt::format("A damaged frame on {}", pages_text(pages));
  const std::string other_caption = "The next finished picture";
  constexpr int cell_width = 8, cell_height = 14;
  std::string lines = fmt::format("  {:34}{}\n", caption, other_caption);
  for (int top = 2; top + cell_height <= flicker.example->whole.height; top += cell_height) {
    lines += fmt::format("  {:34}{}\n", sketch_line(flicker.example->damaged, top, cell_width, cell_height),
                         sketch_line(flicker.example->whole, top, cell_width, cell_height));
  }
  findings.text.emplace_back(Verbatim{lines});
  findings.panels.push_back(
      draw_side_by_side(flicker.example->damaged, caption, flicker.example->whole, other_caption));
}

Panel timeline_chart(const Flicker& flicker, int pages) {
  Series whole{"whole", Series::dots, blue}, damaged{"damaged", Series::dots, red};
  const double start = flicker.frames.front().seconds;
  for (const ShownFrame& frame : flicker.frames) {
    if (frame.seconds - start > 1) break;
    (frame.damaged ? damaged : whole)
        .points.push_back({frame.seconds - start, static_cast<double>(frame.page)});
  }
  return draw(Chart{.title = fmt::format("The first second on {}; in all, {:.0f}% are damaged",
                                         pages_text(pages), damaged_percent(flicker)),
                    .x = {"time, s"},
                    .y = {"page on the monitor", -.5, pages - .5, 1},
                    .series = {whole, damaged}});
}

Findings one_run(const Conditions& conditions, int pages) {
  const Flicker flicker = run_once(conditions, pages);
  Findings findings;
  findings.text = {
      fmt::format("The planets on {} for {:g} s:", pages_text(pages), conditions.seconds),
      Table{{"CPU", "loops a second", "frames", "damaged"},
            {conditions.setup.cpu.name(), fmt::format("{:.1f}", flicker.loops_per_second),
             std::to_string(flicker.frames.size()), fmt::format("{:.1f}%", damaged_percent(flicker))}}};
  findings.panels = {timeline_chart(flicker, pages)};
  add_example(findings, flicker, pages);
  findings.text.emplace_back(last_line(flicker.damaged(), flicker.frames.size()));
  findings.csv = "frame,seconds,page,damaged\n";
  for (const ShownFrame& frame : flicker.frames) {
    findings.csv += fmt::format("{},{:.8f},{},{:d}\n", &frame - flicker.frames.data(), frame.seconds,
                                frame.page, frame.damaged);
  }
  return findings;
}

Panel sweep_chart(const std::vector<Sweep>& sweeps) {
  constexpr std::array colours{purple, amber, green, blue};
  Chart chart{
      .title = "Damaged frames", .x = {"pages in use"}, .y = {"share of the frames shown, %", 0, 110, 20}};
  for (int pages = 1; pages <= most_pages; ++pages) chart.categories.push_back(std::to_string(pages));
  for (const Sweep& sweep : sweeps) {
    Series bars{fmt::format("{}: {:.3g} loops/s", sweep.cpu.name(), sweep.runs.back().loops_per_second),
                Series::bars, colours.at(chart.series.size())};
    for (const Flicker& run : sweep.runs) {
      const double percent = damaged_percent(run);
      bars.points.push_back(
          {static_cast<double>(bars.points.size()), percent, fmt::format("{:.0f}", percent)});
    }
    chart.series.push_back(bars);
  }
  return draw(chart);
}

std::vector<Sweep> run_sweeps(const Request& request, Conditions conditions) {
  std::vector<Sweep> sweeps;
  if (request.cpu) {
    sweeps.push_back({*request.cpu});
  } else {
    for (const char* name : {"at", "386", "486", "p3"}) sweeps.push_back({Cpu::parse(name).value()});
  }
  for (Sweep& sweep : sweeps) {
    conditions.setup.cpu = sweep.cpu;
    for (int pages = 1; pages <= most_pages; ++pages) sweep.runs.push_back(run_once(conditions, pages));
  }
  return sweeps;
}

}  // namespace

Findings flicker_findings(const Request& request) {
  const Conditions conditions = request.conditions(10);
  if (request.pages) return one_run(conditions, *request.pages);

  const std::vector<Sweep> sweeps = run_sweeps(request, conditions);
  Findings findings;
  findings.csv = "cpu,pages,loops_per_second,damaged,frames\n";
  Table table{{"CPU", "loops a second"}};
  for (int pages = 1; pages <= most_pages; ++pages) table[0].push_back(pages_text(pages));
  std::size_t damaged = 0, frames = 0;
  for (const Sweep& sweep : sweeps) {
    table.push_back({sweep.cpu.name(), fmt::format("{:.1f}", sweep.runs.back().loops_per_second)});
    for (const Flicker& run : sweep.runs) {
      table.back().push_back(fmt::format("{} of {}", run.damaged(), run.frames.size()));
      findings.csv += fmt::format("{},{},{:.3f},{},{}\n", sweep.cpu.name(), &run - sweep.runs.data() + 1,
                                  run.loops_per_second, run.damaged(), run.frames.size());
      damaged += run.damaged();
      frames += run.frames.size();
    }
  }
  findings.text = {fmt::format("Frames that differ from every finished picture, in {:g} s of the planets:",
                               conditions.seconds),
                   table};
  findings.panels = {sweep_chart(sweeps)};
  const int pages = sweeps.back().runs[1].example ? 2 : 1;
  add_example(findings, sweeps.back().runs[pages - 1], pages);
  findings.text.emplace_back(Verbatim{"In all these runs together,\n" + last_line(damaged, frames).lines});
  return findings;
}

}  // namespace retrace::lab

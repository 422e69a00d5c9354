#include "output/report.hpp"

#include <fmt/format.h>

#include <retrace/host/gif.hpp>

#include "output/markup.hpp"
#include "output/plain_text.hpp"

namespace retrace::lab {
namespace {

constexpr std::string_view page_start = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Why old animation flickered and stuttered</title>
<style>
body { font: 20px/1.5 Helvetica, Arial, sans-serif; color: #222; background: white;
       max-width: 1000px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 2.5em; border-bottom: 3px solid #0072b2 }
nav a { margin-right: 1.2em }
svg { width: 100%; height: auto; margin-top: 1em }
.table { overflow-x: auto }
table { border-collapse: collapse; margin: 0 auto; font-variant-numeric: tabular-nums }
th, td { padding: .15em .7em; text-align: right; border-bottom: 1px solid #ddd; white-space: nowrap }
th { border-bottom: 2px solid #222 }
.left { text-align: left }
.films { display: flex; gap: 1em; margin: 1em 0 }
figure { flex: 1; margin: 0; text-align: center }
img { width: 100%; aspect-ratio: 4 / 3; image-rendering: pixelated }
code { background: #f0f0f0; padding: .1em .3em }
summary { cursor: pointer; color: #0072b2 }
</style>
</head>
<body>
<h1>Why old animation flickered and stuttered</h1>
<p>Every number and picture here comes from a program running on Retrace's emulated PC. The planets are
those of Andreas Meile's article <cite lang="de">Programmierung butterweicher und flimmerfreier
Animationen</cite> (2000).</p>
<nav><a href="#flicker">Flicker</a> <a href="#ticks">Ticks</a> <a href="#jitter">Jitter</a>
<a href="#pause">A pause</a> <a href="#drift">A long run</a></nav>
)";

struct Chapter {
  std::string_view id, title, command, explanation;
};

constexpr Chapter flicker{
    "flicker", "Flicker: the beam does not wait", "flicker",
    "The monitor shows video memory 60 times a second, finished or not. On one page it catches the program "
    "erasing and drawing. A second page hides that work, but the card takes up a flip only at the next "
    "retrace, and meanwhile the program is erasing the page that is still on show. With a third page, it "
    "erases one that the beam has left."};
constexpr Chapter ticks{
    "ticks", "Ticks: the clock moves in jumps", "ticks",
    "To run at the same speed on every PC, an animation draws its scene for the time that TIMER gives. But "
    "TIMER only counts the interrupts of a timer chip, and there are just 18.2 of those a second."};
constexpr Chapter jitter{
    "jitter", "Jitter, and three cures", "jitter",
    "A loop that is faster than the tick draws the same picture several times, and then jumps. The filter "
    "takes a weighted mean of the last n readings, and pays for its smoothness with lag. The fine clock asks "
    "the timer chip how far the tick has got, and has no lag. Waiting for retrace as well gives each frame "
    "of the monitor one equal step."};
constexpr Chapter pause{
    "pause", "A pause: the price of a large n", "jitter --pause 2",
    "The filter counts loops, not seconds. After the program has been held up, its old readings drag the "
    "mean back, and the planets race until the last of them is gone."};
constexpr Chapter drift{
    "drift", "A long run: the fast filter runs away", "jitter --filter 64 --seconds 1800",
    "The article saves time by updating its sums instead of adding them up again, so no rounding error is "
    "ever put right. Retrace's filter is as fast, but renews its sums every n loops."};

// Records one orbit of the planets, after the filter has settled, at the mode's own size.
class Camera : public PictureSink {
 public:
  static constexpr double lead_in = 2;
  static constexpr double orbit = 4;

  template <class Experiment>
  static std::string film(const Request& request, std::string_view caption, Experiment experiment) {
    Camera camera;
    Conditions conditions = request.conditions(0);
    conditions.seconds = lead_in + orbit;
    conditions.camera = &camera;
    experiment(conditions);
    camera.recorder_.finish();
    return fmt::format(
        "<figure><img alt=\"The planets: {0}\" src=\"{1}\"><figcaption>{0}</figcaption></figure>\n", caption,
        data_uri("image/gif", camera.gif_));
  }

  void take(const Picture& picture) override {
    elapsed_ += picture.period;
    if (to_seconds(elapsed_) > lead_in)
      recorder_.take({picture.image, picture.period, picture.changed, true});
  }

 private:
  Time elapsed_{};
  std::string gif_;
  GifRecorder recorder_{[this](std::string_view bytes) { gif_ += bytes; }};
};

std::string flicker_films(const Request& request) {
  std::string films;
  for (const int pages : {1, 2, 3}) {
    films += Camera::film(request, fmt::format("{} page{}", pages, pages == 1 ? "" : "s"),
                          [&](const Conditions& conditions) { watch_flicker(conditions, pages); });
  }
  return "<details><summary>Show the animations (two of them flash)</summary>\n<div class=\"films\">" +
         films + "</div></details>\n";
}

std::string jitter_films(const Request& request) {
  const auto film = [&](std::string_view caption, TimeSource source) {
    return Camera::film(request, caption,
                        [&](const Conditions& conditions) { run_planets(conditions, source); });
  };
  return "<div class=\"films\">" + film("raw TIMER", {TimeSource::timer}) +
         film("filter, n = 64", {TimeSource::low_pass, 64}) + "</div>\n";
}

std::string html_of(const std::string& paragraph) { return "<p>" + escaped(paragraph) + "</p>\n"; }

std::string html_of(const Verbatim&) { return ""; }

// A column with no heading holds the terminal's bars, which the plots replace.
std::string html_of(const Table& table) {
  std::string html = "<div class=\"table\"><table>\n";
  for (const Row& row : table) {
    html += "<tr>";
    for (std::size_t i = 0; i < row.size() && !table.front()[i].empty(); ++i) {
      html += fmt::format("<{0}{1}>{2}</{0}>", &row == table.data() ? "th" : "td",
                          stands_left(table, i) ? " class=\"left\"" : "", escaped(row[i]));
    }
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

std::string section(const Chapter& chapter, const Findings& findings, const std::string& films = "") {
  std::string html = fmt::format("<h2 id=\"{}\">{}</h2>\n<p>{}</p>\n{}", chapter.id, chapter.title,
                                 chapter.explanation, films);
  for (const Panel& panel : findings.panels) html += svg_of({panel});
  for (const auto& block : findings.text) {
    html += std::visit([](const auto& content) { return html_of(content); }, block);
  }
  return html + fmt::format("<p>Try it yourself: <code>retrace lab {}</code></p>\n", chapter.command);
}

}  // namespace

std::string make_report(const Request& request) {
  Request paused = request;
  paused.pause = 2;
  if (paused.seconds) *paused.seconds += paused.pause;
  Request long_run = request;
  long_run.filter = 64;
  long_run.seconds = 1800;

  std::string html(page_start);
  html += section(flicker, flicker_findings(request), flicker_films(request));
  html += section(ticks, ticks_findings(request));
  html += section(jitter, jitter_findings(request), jitter_films(request));
  html += section(pause, jitter_findings(paused));
  html += section(drift, jitter_findings(long_run));
  return html + "</body>\n</html>\n";
}

}  // namespace retrace::lab

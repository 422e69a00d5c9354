#include "lab/output/report.hpp"

#include <fmt/format.h>

#include "lab/output/camera.hpp"
#include "lab/output/html.hpp"
#include "lab/output/markup.hpp"
#include "lab/output/plain_text.hpp"

namespace retrace::lab {
namespace {

constexpr std::string_view introduction =
    R"(<p>Every number and picture here comes from a program running on Retrace's emulated PC. The planets are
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

// One orbit of the planets, after the filter has settled.
template <class Experiment>
std::string film_planets(const Request& request, std::string_view caption, Experiment experiment) {
  constexpr double lead_in = 2, orbit = 4;
  Camera camera(lead_in);
  Conditions conditions = request.conditions(0);
  conditions.seconds = lead_in + orbit;
  conditions.camera = &camera;
  experiment(conditions);
  return figure(caption, camera.finish());
}

std::string flicker_films(const Request& request) {
  std::string films;
  for (const int pages : {1, 2, 3}) {
    films += film_planets(request, fmt::format("{} page{}", pages, pages == 1 ? "" : "s"),
                          [&](const Conditions& conditions) { watch_flicker(conditions, pages); });
  }
  return side_by_side(films, "Show the animations (two of them flash)");
}

std::string jitter_films(const Request& request) {
  const auto film = [&](std::string_view caption, TimeSource source) {
    return film_planets(request, caption,
                        [&](const Conditions& conditions) { run_planets(conditions, source); });
  };
  return side_by_side(film("raw TIMER", {TimeSource::timer}) +
                      film("filter, n = 64", {TimeSource::low_pass, 64}));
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

  std::string html(introduction);
  html += section(flicker, flicker_findings(request), flicker_films(request));
  html += section(ticks, ticks_findings(request));
  html += section(jitter, jitter_findings(request), jitter_films(request));
  html += section(pause, jitter_findings(paused));
  html += section(drift, jitter_findings(long_run));
  return html_page("Why old animation flickered and stuttered", html);
}

}  // namespace retrace::lab

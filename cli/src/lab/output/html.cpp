#include "lab/output/html.hpp"

#include <fmt/format.h>

#include "lab/output/markup.hpp"

namespace retrace::lab {
namespace {

constexpr std::string_view style = R"(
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
figure { flex: 1; max-width: 640px; margin: 0 auto; text-align: center }
img { width: 100%; aspect-ratio: 4 / 3; image-rendering: pixelated }
code { background: #f0f0f0; padding: .1em .3em }
summary { cursor: pointer; color: #0072b2 }
dt { font-weight: bold; margin-top: .6em }
dd { white-space: pre-wrap }
pre { background: #f0f0f0; margin: .2em 0; padding: .2em .5em; overflow-x: auto; font-size: 85% }
)";

}  // namespace

std::string html_page(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
{2}</body>
</html>
)",
                     escaped(title), style, body);
}

std::string figure(std::string_view caption, std::string_view gif) {
  return fmt::format("<figure><img alt=\"{0}\" src=\"{1}\"><figcaption>{0}</figcaption></figure>\n",
                     escaped(caption), data_uri("image/gif", gif));
}

std::string side_by_side(std::string_view figures, std::string_view warning) {
  const std::string row = fmt::format("<div class=\"films\">{}</div>\n", figures);
  return warning.empty()
             ? row
             : fmt::format("<details><summary>{}</summary>\n{}</details>\n", escaped(warning), row);
}

}  // namespace retrace::lab

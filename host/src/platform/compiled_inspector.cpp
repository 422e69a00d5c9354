#include <algorithm>
#include <cctype>
#include <deque>
#include <retrace/host/inspector.hpp>

#include "platform/stack_frame.hpp"

namespace retrace {
namespace {

bool is_in_name(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

// A name and the members that follow it, as in `ball->place.x`.
struct NamePath {
  std::string text;
  std::vector<std::string> names;
};

// Those of a line of C++, outside its comment and its literals.
std::vector<NamePath> name_paths(std::string_view line) {
  std::vector<NamePath> paths;
  std::size_t path_end = 0;
  for (std::size_t at = 0; at < line.size() && !line.substr(at).starts_with("//");) {
    const std::size_t first = at++;
    if (line[first] == '"' || line[first] == '\'') {
      while (at < line.size() && line[at] != line[first]) at += line[at] == '\\' ? 2 : 1;
      ++at;
    } else if (is_in_name(line[first])) {
      while (at < line.size() && (is_in_name(line[at]) || line[at] == '\'')) ++at;
      const std::string_view gap = line.substr(path_end, first - path_end);
      const bool is_member = gap.ends_with('.') || gap.ends_with("->");
      if (is_member && (paths.empty() || (gap != "." && gap != "->"))) continue;  // of an element or a result
      if (!is_member) paths.emplace_back();
      paths.back().text += line.substr(is_member ? path_end : first, at - (is_member ? path_end : first));
      paths.back().names.emplace_back(line.substr(first, at - first));
      path_end = at;
    }
  }
  return paths;
}

class CompiledInspector final : public Inspector {
 public:
  explicit CompiledInspector(std::vector<std::filesystem::path> sources) : is_port_(!sources.empty()) {
    for (std::filesystem::path& source : sources) files_.push_back({std::move(source)});
  }

  Place place() override {
    if (is_port_) return detail::meter.place;
    const auto frame = users_frame();
    return frame ? place_of(frame->level->line) : Place();
  }

  Sight look() override {
    if (last_) return *last_;
    Sight sight{place()};
    if (const auto frame = users_frame()) {
      sight.routine = frame->level->function;
      sight.values = values_in(*frame);
    } else if (!info_->covers_program()) {
      sight.remark = is_port_ ? "For values, run it interpreted or compile it with -g."
                              : "Compile with -g to see the source and its values here.";
    }
    return sight;
  }

  Listing listing(int number) override {
    if (number >= std::ssize(files_)) return {};
    auto& [path, lines] = files_[number];
    if (!lines) lines = platform::read_source(path);
    return {path.filename().string(), *lines};
  }

  void set_watched(bool watched) override { watched_ = watched; }

  void stopping() override {
    if (!watched_) return;
    last_ = look();
    last_->ended = true;
  }

 private:
  struct File {
    std::filesystem::path path;
    std::optional<std::vector<std::string>> lines{};  // once they were needed
  };

  std::optional<platform::StackFrame> users_frame() {
    if (!info_) info_.emplace();
    return platform::find_users_frame(*info_);
  }

  Place place_of(const platform::SourceLine& line) {
    const auto is_it = [&](const File& file) { return file.path.native() == line.file; };
    const auto number = std::ranges::find_if(files_, is_it) - files_.begin();
    if (number == std::ssize(files_)) files_.push_back({line.file});
    return {line.line, static_cast<int>(number)};
  }

  std::vector<Value> values_in(const platform::StackFrame& frame) {
    const Place place = place_of(frame.level->line);
    const auto lines = listing(place.file()).lines;
    std::vector<Value> values;
    if (place.line() > std::ssize(lines)) return values;
    for (const auto& [text, names] : name_paths(lines[place.line() - 1])) {
      if (std::ranges::count(values, text, &Value::name) > 0) continue;
      if (const auto value = platform::read_variable(frame, names)) values.push_back({text, *value});
    }
    return values;
  }

  bool is_port_;
  bool watched_ = false;
  std::deque<File> files_;
  std::optional<platform::DebugInfo> info_;
  std::optional<Sight> last_;
};

}  // namespace

std::unique_ptr<Inspector> inspect_compiled_program(std::vector<std::filesystem::path> sources) {
  return std::make_unique<CompiledInspector>(std::move(sources));
}

}  // namespace retrace

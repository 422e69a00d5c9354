#include "input_log.hpp"

#include <algorithm>
#include <retrace/dos/dos_name.hpp>
#include <retrace/dos/fingerprint.hpp>
#include <retrace/dos/storage.hpp>
#include <retrace/emu/code_page.hpp>

namespace retrace::runner {
namespace {

using Ending = Recording::Ending;

// The folder is left out, because a page and the command keep the same drive in different places.
Recording::FileRead as_read(const dos::OpenedFile& opened) {
  constexpr std::int64_t piece = 16 << 20;  // a data file can be larger than memory
  std::string fingerprint;
  for (std::int64_t at = 0, size = opened.file.size(); at < size; at += piece) {
    fingerprint += opened.file.read(at, static_cast<std::size_t>(std::min(piece, size - at)));
    fingerprint = fingerprint_of(fingerprint);
  }
  const std::string name = dos::in_capitals(code_page::from_utf8(opened.path.filename().string()));
  return {code_page::to_visible_utf8(name), fingerprint};
}

bool names_file(const std::set<Recording::FileRead>& files, const std::string& name) {
  return std::ranges::any_of(files, [&](const auto& file) { return file.first == name; });
}

Ending ending_for(Stop::Reason reason) {
  switch (reason) {
    case Stop::ended:
    case Stop::system: return Ending::finished;
    case Stop::out_of_keys: return Ending::out_of_keys;
    default: return Ending::stopped;
  }
}

}  // namespace

void InputLog::begin(const Program& program) {
  if (!options_.records_input && !options_.replay) return;
  const bool scratch = options_.replay ? options_.replay->scratch : options_.scratch;
  recording_ = {options_.setup, options_.cures, options_.environment, scratch, program.fingerprint()};
  machine_.inputs().listen([this](const TimedInput& input) { recording_.input.push_back(input); });
  if (options_.replay) start_replay(*options_.replay);
}

void InputLog::start_replay(const Recording& original) {
  if (recording_.program != original.program)
    warn_of_difference("the program has changed since it was recorded");
  machine_.inputs().replay(original.input);
  // A run that was not stopped must get to do all that it did at its last instant.
  const Time end = original.end + Time{original.ending == Ending::stopped ? 0 : 1};
  machine_.stop_at(end, original.ending == Ending::out_of_keys ? Stop::out_of_keys : Stop::time_limit, this);
}

void InputLog::note_opened(const dos::OpenedFile& opened) {
  if (opened.is_read) read_.insert(opened.path);
  if (!options_.records_input && !options_.replay) return;
  if (!fingerprinted_.insert(opened.path).second) return;
  const Recording::FileRead& read = *recording_.files.insert(as_read(opened)).first;
  if (!options_.replay || options_.replay->files.contains(read)) return;
  warn_of_difference(read.first + (names_file(options_.replay->files, read.first)
                                       ? " has changed since the recording"
                                       : " was not read in the recorded run"));
}

void InputLog::end(Stop::Reason reason) {
  machine_.inputs().listen(nullptr);
  machine_.inputs().end_replay();
  machine_.cancel(this);
  recording_.end = machine_.now();
  recording_.ending = ending_for(reason);
  const Recording* const original = options_.replay.get();
  if (original == nullptr) return;
  if (recording_.ending == Ending::stopped && recording_.end < original->end)
    return;  // the user has seen enough
  for (const auto& [name, fingerprint] : original->files) {
    if (!names_file(recording_.files, name))
      warn_of_difference(name + " was read in the recorded run, but not now");
  }
  if (recording_.ending != original->ending || recording_.end > original->end + Time{1} ||
      recording_.end < original->end)
    machine_.warn_once("the replay has not ended as the recorded run did");
}

void InputLog::warn_of_difference(const std::string& difference) {
  machine_.warn_once(difference + ", so the replay may differ");
}

}  // namespace retrace::runner

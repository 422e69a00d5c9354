// Values are copied as they lie in memory, since both processes have the same libretrace.
#include <cstring>
#include <retrace/lab/compare/transcript.hpp>
#include <retrace/runner/host_error.hpp>

namespace retrace::lab {
namespace {

constexpr std::string_view transcript_format = "retrace transcript 1\n";

// Passes the bytes of each field to `copy`, which may read or write them.
template <class Copy>
struct FieldCopier {
  template <class... Fields>
  void all(Fields&... fields) {
    (one(fields), ...);
  }

  template <class Value>
  requires std::is_trivially_copyable_v<Value>
  void one(Value& value) { copy(&value, sizeof value); }

  template <std::ranges::range List>
  void one(List& list) {
    std::size_t size = list.size();
    one(size);
    list.resize(size);
    for (auto& item : list) one(item);
  }

  void one(QuotedLine& line) { all(line.file, line.number, line.text); }
  void one(Given& given) { all(given.seeds, given.readings, given.input); }
  void one(Image& image) { all(image.width, image.height, image.pixels); }
  void one(Snapshot& it) { all(it.image, it.colour_numbers, it.authors, it.lines, it.palette_author); }
  void one(Transcript& it) { all(it.states, it.given, it.end, it.ending, it.error, it.snapshot); }
  void one(TranscriptRequest& it) {
    all(it.given, it.clock, it.input_as_given, it.last_given_line, it.snapshot_at);
  }

  Copy copy;
};

template <class Value>
std::string written(Value& value) {
  std::string bytes(transcript_format);
  const auto append = [&](const void* from, std::size_t size) {
    bytes.append(static_cast<const char*>(from), size);
  };
  FieldCopier<decltype(append)>{append}.one(value);
  return bytes;
}

template <class Value>
Value read_back(std::string_view bytes) {
  if (!bytes.starts_with(transcript_format))
    throw HostError("this is no transcript of this version of Retrace");
  bytes.remove_prefix(transcript_format.size());
  const auto take = [&](void* to, std::size_t size) {
    if (bytes.size() < size) throw HostError("the transcript is cut short");
    std::memcpy(to, bytes.data(), size);
    bytes.remove_prefix(size);
  };
  Value value;
  FieldCopier<decltype(take)>{take}.one(value);
  return value;
}

}  // namespace

std::string to_bytes(TranscriptRequest request) { return written(request); }
std::string to_bytes(Transcript transcript) { return written(transcript); }
TranscriptRequest request_from(std::string_view bytes) { return read_back<TranscriptRequest>(bytes); }
Transcript transcript_from(std::string_view bytes) { return read_back<Transcript>(bytes); }

}  // namespace retrace::lab

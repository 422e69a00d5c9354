#include <algorithm>
#include <retrace/emu/machine.hpp>
#include <retrace/host/wav.hpp>
#include <string>

namespace retrace {
namespace {

// The sizes have 32 bits. Players take the largest value as "until the file ends".
constexpr std::int64_t largest_size = 0xFFFFFFFF;

void append(std::string& bytes, std::int64_t value, int size) {
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> 8 * i);
}

std::string header(std::int64_t data_bytes) {
  std::string bytes = "RIFF";
  append(bytes, std::min(data_bytes + 36, largest_size), 4);
  bytes += "WAVEfmt ";
  append(bytes, 16, 4);
  append(bytes, 1, 2);  // PCM
  append(bytes, 1, 2);  // mono
  append(bytes, Synthesizer::sample_rate, 4);
  append(bytes, Synthesizer::sample_rate * 2, 4);
  append(bytes, 2, 2);
  append(bytes, 16, 2);
  bytes += "data";
  append(bytes, std::min(data_bytes, largest_size), 4);
  return bytes;
}

}  // namespace

WavRecorder::WavRecorder(const std::filesystem::path& path) : file_(path) {
  file_.write(header(largest_size));
}

Time WavRecorder::poll(const Machine& machine) {
  write_until(machine.now());
  return machine.now() + from_seconds(1);
}

void WavRecorder::finish(Time now) {
  write_until(now);
  file_.overwrite_start(header(data_bytes_));
  file_.commit();
}

void WavRecorder::write_until(Time time) {
  std::string bytes;
  for (const std::int16_t sample : synthesizer_.take_until(time)) append(bytes, sample, 2);
  file_.write(bytes);
  data_bytes_ += std::ssize(bytes);
}

}  // namespace retrace

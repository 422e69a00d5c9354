// The speaker as a WAV file, from boot to the end of the run.
#pragma once

#include <retrace/host/output_file.hpp>
#include <retrace/runner/synthesizer.hpp>

namespace retrace {

class WavRecorder : public Host {
 public:
  explicit WavRecorder(const std::filesystem::path& path);

  Time poll(const Machine& machine) override;
  void sounded(const Tone& tone) override { synthesizer_.change(tone); }
  void finish(Time now);

 private:
  void write_until(Time time);

  OutputFile file_;
  Synthesizer synthesizer_;
  std::int64_t data_bytes_ = 0;
};

}  // namespace retrace

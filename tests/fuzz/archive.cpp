// Any bytes are read as a zip and as a floppy, within the limits and with no path that leads out, or refused.
#include <cstdint>
#include <cstdlib>
#include <retrace/dos/archive.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace retrace::dos;
  constexpr ArchiveLimits limits{.bytes = 1 << 20, .files = 100};
  for (const auto read : {read_zip, read_floppy_image}) {
    try {
      std::size_t total = 0;
      for (const ArchivedFile& file : read({reinterpret_cast<const char*>(data), size}, limits)) {
        total += file.bytes.size();
        if (total > limits.bytes || file.path.starts_with('/')) std::abort();
        for (const auto& name : std::filesystem::path(file.path)) {
          if (name == "..") std::abort();
        }
      }
    } catch (const BadArchive&) {  // NOLINT(bugprone-empty-catch): a refusal is a proper end
    }
  }
  return 0;
}

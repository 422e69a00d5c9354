#include "files/file_errors.hpp"

#include <cerrno>

#include "core/advice.hpp"

namespace qb::detail {
namespace {

int basic_error_for(std::error_code failure) {
  switch (failure.default_error_condition().value()) {
    case ENOENT: return error::file_not_found;
    case ENOSPC:
    case EDQUOT:
    case EFBIG: return error::disk_full;
    case EMFILE:
    case ENFILE: return error::too_many_files;
    case EROFS: return error::permission_denied;
    case EIO: return error::device_io_error;
    case EXDEV: return error::rename_across_disks;
    default: return error::path_file_access_error;
  }
}

}  // namespace

void raise_about(int number, const std::filesystem::path& file) {
  raise(number, file.empty() ? "" : "The file is " + file.string());
}

void raise_for(std::error_code failure, const std::filesystem::path& file) {
  raise(basic_error_for(failure), file.string() + ": " + failure.message());
}

}  // namespace qb::detail

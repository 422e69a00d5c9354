#include <cerrno>
#include <retrace/dos/error.hpp>

namespace retrace::dos {
namespace {

Fault fault_for(std::error_code failure) {
  switch (failure.default_error_condition().value()) {
    case ENOENT: return Fault::file_not_found;
    case ENOSPC:
    case EDQUOT:
    case EFBIG: return Fault::disk_full;
    case EMFILE:
    case ENFILE: return Fault::too_many_open_files;
    case EROFS: return Fault::write_protected;
    case EIO: return Fault::general_failure;
    case EXDEV: return Fault::other_drive;
    default: return Fault::access_denied;
  }
}

}  // namespace

void fail(Fault fault, Message advice) { throw Error(fault, std::move(advice)); }

void fail_about(Fault fault, const std::filesystem::path& file) {
  fail(fault, "The file is " + file.string());
}

void fail_for(std::error_code failure, const std::filesystem::path& file) {
  fail(fault_for(failure), file.string() + ": " + failure.message());
}

}  // namespace retrace::dos

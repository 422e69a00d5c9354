#include "files/file_errors.hpp"

#include <retrace/runtime/advice.hpp>

namespace qb::detail {
namespace {

int basic_error_for(dos::Fault fault) {
  using dos::Fault;
  switch (fault) {
    case Fault::file_not_found: return error::file_not_found;
    case Fault::path_not_found: return error::path_not_found;
    case Fault::too_many_open_files: return error::too_many_files;
    case Fault::other_drive: return error::rename_across_disks;
    case Fault::write_protected: return error::permission_denied;
    case Fault::not_ready: return error::device_unavailable;
    case Fault::general_failure: return error::device_io_error;
    case Fault::sharing_violation: return error::file_already_open;
    case Fault::disk_full: return error::disk_full;
    case Fault::file_exists: return error::file_already_exists;
    case Fault::bad_name: return error::bad_file_name;
    default: return error::path_file_access_error;
  }
}

}  // namespace

void raise_about(int number, const std::filesystem::path& file) {
  raise(number, file.empty() ? "" : "The file is " + file.string());
}

void raise_for(const dos::Error& failure) { raise(basic_error_for(failure.fault), failure.advice); }

}  // namespace qb::detail

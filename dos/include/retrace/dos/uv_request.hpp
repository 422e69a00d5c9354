// For calling libuv's file functions, and waiting for them.
#pragma once

#include <uv.h>

#include <retrace/dos/host_entry.hpp>
#include <system_error>

namespace retrace::dos {

struct UvRequest : uv_fs_t {
  UvRequest() : uv_fs_t{} {}
  UvRequest(const UvRequest&) = delete;
  UvRequest& operator=(const UvRequest&) = delete;
  ~UvRequest() { uv_fs_req_cleanup(this); }
};

/// Gives the function's result, which is negative for an error.
template <class... Arguments>
int uv_call(auto function, Arguments... arguments) {
  UvRequest request;
  return function(nullptr, &request, arguments..., nullptr);
}

/// Only on POSIX are libuv's numbers those of errno.
inline std::error_code uv_error(int result) {
  constexpr std::pair<int, int> same[] = {{UV_EEXIST, EEXIST}, {UV_ENOENT, ENOENT}, {UV_EACCES, EACCES},
                                          {UV_EPERM, EPERM},   {UV_ENOSPC, ENOSPC}, {UV_EROFS, EROFS},
                                          {UV_EBUSY, EBUSY},   {UV_EINVAL, EINVAL}};
  for (const auto& [theirs, number] : same) {
    if (result == theirs) return {number, std::generic_category()};
  }
  return {host_is_windows ? EIO : -result, std::generic_category()};
}

}  // namespace retrace::dos

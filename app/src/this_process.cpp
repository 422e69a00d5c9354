#include <retrace/host/process.hpp>
#include <retrace/runtime.hpp>

qb::Surroundings qb::this_process() {
  namespace platform = retrace::platform;
  return {{}, platform::capture_callers, platform::has_static_storage};
}

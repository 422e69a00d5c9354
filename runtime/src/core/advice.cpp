#include "core/advice.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/runtime.hpp"

namespace qb::detail {
namespace {

struct LastAdvice {
  std::optional<Error> error;
  retrace::Message message;
};

/// Errors are copied on their way out, so one is known by where it came from.
bool have_same_origin(const Error& a, const Error& b) {
  return a.number() == b.number() && a.place() == b.place() &&
         std::equal(a.callers(), a.callers() + Error::max_callers, b.callers());
}

}  // namespace

void raise(int number, retrace::Message advice) {
  try {
    raise(number);
  } catch (const Error& error) {
    state<LastAdvice>() = {error, std::move(advice)};
    throw;
  }
}

retrace::Message advice_for(const Error& error) {
  const LastAdvice& last = state<LastAdvice>();
  return last.error && have_same_origin(*last.error, error) ? last.message : retrace::Message();
}

}  // namespace qb::detail

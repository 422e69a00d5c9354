#include <retrace/runtime/advice.hpp>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/state.hpp"

namespace qb::detail {
namespace {

/// Errors are copied while they are thrown, so two are compared by where they were raised.
bool have_same_origin(const Error& a, const Error& b) {
  return a.number() == b.number() && a.place() == b.place() &&
         std::equal(a.callers(), a.callers() + Error::max_callers, b.callers());
}

}  // namespace

void raise(int number, retrace::Message advice) {
  try {
    raise(number);
  } catch (const Error& error) {
    state().advice = {error, std::move(advice)};
    throw;
  }
}

retrace::Message advice_for(const Error& error) {
  const State::Advice& last = state().advice;
  return last.error && have_same_origin(*last.error, error) ? last.message : retrace::Message();
}

}  // namespace qb::detail

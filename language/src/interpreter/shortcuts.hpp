// A quicker way to the value of arithmetic on plain variables and constants, which is most of a busy loop.
//
// It works in ints and doubles, and charges nothing on its way. Such an expression changes nothing and always
// costs the same. So the general way runs first, and tells the cost; and it runs again whenever the shortcut
// is unsure of the result, or sees an error coming.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

/// The parts of an Estimate that depend on the values. They fit into two registers.
struct Rough {
  double value, scale;
};

/// The default shape gives a bound that holds for any result.
RETRACE_INLINE qb::detail::Estimate shaped(Rough rough,
                                           qb::detail::Estimate shape = qb::detail::Estimate::near(0)) {
  return {rough.value, rough.scale, shape.roundings, shape.digits, shape.is_nearest};
}

template <class General>
class Shortcut {
 protected:
  Shortcut(const Context& context, General general)
      : is_unsure_(&context.image.shortcut_is_unsure), general_(std::move(general)) {}

  RETRACE_INLINE bool is_taken(bool is_decided) const {
    if (*is_unsure_ || !is_decided || cycles_ < 0) [[unlikely]] {
      return *is_unsure_ = false;
    }
    charge(cycles_);
    return true;
  }

  [[gnu::noinline]] auto go_general_way(Locals locals) const {
    const std::int64_t before = detail::meter.pending;
    const auto result = general_(locals);
    cycles_ = detail::meter.pending - before;
    return result;
  }

 private:
  bool* is_unsure_;
  General general_;
  mutable std::int64_t cycles_ = -1;
};

/// Stands for a Whole.
class WholeShortcut : Shortcut<Whole> {
 public:
  /// Takes the general way if there is a shortcut. A result that does not fit the kind is left to that.
  static std::optional<WholeShortcut> of(const Context& context, const Expr& expr, Whole& general,
                                         Type::Kind must_fit);

  RETRACE_INLINE qb::WholeResult operator()(Locals locals) const {
    const std::int32_t value = code_(locals);
    return is_taken(is_long_ || qb::detail::fits_integer(value)) ? qb::WholeResult{value, is_long_}
                                                                 : go_general_way(locals);
  }

 private:
  using Shortcut::Shortcut;

  Closure<std::int32_t> code_;
  bool is_long_ = false;
};

/// Stands for a Real that goes into a SINGLE.
class SingleShortcut : Shortcut<Real> {
 public:
  static std::optional<SingleShortcut> of(const Context& context, const Expr& expr, Real& general);

  RETRACE_INLINE void assign(const auto& target, Locals locals) const {
    const Rough rough = code_(locals);
    if (is_taken(shaped(rough, shape_).decides_single())) [[likely]] {
      const double value = static_cast<float>(rough.value);
      at<qb::Single>(target(locals)) = qb::RealResult(value, false, qb::detail::Estimate::of_single(value));
    } else {
      const qb::RealResult result = go_general_way(locals);
      at<qb::Single>(target(locals)) = result;
    }
  }

 private:
  using Shortcut::Shortcut;

  Closure<Rough> code_;
  qb::detail::Estimate shape_{};
};

}  // namespace retrace::interpreter

// Variables, elements and fields as places in memory.
#pragma once

#include "image.hpp"

namespace retrace::interpreter {

class Location {
 public:
  explicit Location(void* fixed) : global_(static_cast<std::byte*>(fixed)) {}
  /// Of a variable, an element, a field or a whole Array.
  Location(const Context& context, const Expr& lvalue);
  Location(const Context& context, const Symbol& variable, std::size_t field = 0);

  void* operator()(Locals locals) const {
    if (global_ != nullptr) return global_;
    return computed_ ? computed_(locals) : locals + local_;
  }

  template <class Variable>
  Nearby<Variable> nearby() const {
    return computed_ ? Nearby<Variable>() : Nearby<Variable>{global_, local_};
  }

 private:
  std::byte* global_ = nullptr;
  std::size_t local_ = 0;
  Code<void*> computed_;
};

/// A place that was found, and is used once the other arguments have been worked out.
struct Found {
  qb::detail::Spot spot;
  qb::detail::Element element;

  operator qb::VariableRef() const { return {spot.require(), element.size, element.type}; }
  operator qb::Addressable() const { return qb::Addressable(qb::VariableRef(*this)); }
};

class VariableCode {
 public:
  VariableCode(const Context& context, const Expr& lvalue);

  Found operator()(Locals locals) const {
    return {{location_(locals), array_ ? &at<Array>((*array_)(locals)) : nullptr}, element_};
  }

 private:
  Location location_;
  std::optional<Location> array_;
  qb::detail::Element element_;
};

/// An assignment to a string of either kind, with its cost.
void assign_text(qb::VariableRef target, qb::Text text);
void swap_variables(qb::VariableRef a, qb::VariableRef b);

// For what is passed as a copy. That of a fixed string is a String.
void copy_in(qb::VariableRef original, void* copy);
void copy_back(void* copy, const Found& original);

}  // namespace retrace::interpreter

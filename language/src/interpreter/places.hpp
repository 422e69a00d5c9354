// Variables, elements and fields as places in memory.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

class Location {
 public:
  explicit Location(void* fixed) : global_(static_cast<std::byte*>(fixed)) {}
  /// Takes a variable, an element, a field or a whole Array.
  Location(const Context& context, const Expr& lvalue);
  Location(const Context& context, const Symbol& variable, std::size_t field = 0);

  void* operator()(Locals locals) const {
    if (global_ != nullptr) return global_;
    return computed_ ? computed_(locals) : locals + local_;
  }

  template <class Variable>
  DirectOperand<Variable> direct() const {
    return computed_            ? DirectOperand<Variable>()
           : global_ != nullptr ? DirectOperand<Variable>(global_)
                                : DirectOperand<Variable>(local_);
  }

 private:
  std::byte* global_ = nullptr;
  std::size_t local_ = 0;
  Closure<void*> computed_;
};

/// A variable whose place has been found. It is used once the other arguments have been evaluated.
struct ResolvedVariable {
  qb::detail::VariableLocation location;
  qb::detail::Element element;

  operator qb::VariableRef() const { return {location.require(), element.size, element.type}; }
  operator qb::Addressable() const { return qb::Addressable(qb::VariableRef(*this)); }
};

class VariableClosure {
 public:
  VariableClosure(const Context& context, const Expr& lvalue);

  ResolvedVariable operator()(Locals locals) const {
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

// These two are for an argument that is passed as a copy. The copy of a fixed string is a String.
void copy_in(qb::VariableRef original, void* copy);
void copy_back(void* copy, const ResolvedVariable& original);

}  // namespace retrace::interpreter

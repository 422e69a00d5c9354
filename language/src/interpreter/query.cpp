#include "interpreter/query.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/emu/code_page.hpp>

#include "check/query.hpp"
#include "interpreter/calls.hpp"
#include "interpreter/line_values.hpp"

namespace retrace::interpreter {
namespace {

using Variable = CallStack::Variable;

qb::VariableRef variable_at(void* address, const Type& type) {
  return {address, element_of(type).size, element_of(type).type};
}

Variable describe(std::string name, std::string expression, const Type& type, void* address) {
  if (type.record != nullptr) {
    return {std::move(name), type.record->name, std::move(expression),
            static_cast<int>(type.record->fields.size())};
  }
  const qb::VariableRef variable = variable_at(address, type);
  const std::string value = variable.is_text() ? in_quotes(variable.text()) : printed(variable.number());
  return {std::move(name), code_page::to_visible_utf8(value), std::move(expression)};
}

int count_of(const Array& array) { return static_cast<int>(array.storage().size / array.element().size); }

std::string shape_of(const Array& array) {
  if (array.storage().size == 0) return "not dimensioned";
  std::string shape;
  for (int dimension = 1; dimension <= array.rank(); ++dimension) {
    const qb::Bounds bounds = array.bounds(dimension);
    shape += fmt::format("{}{} TO {}", shape.empty() ? "(" : ", ", bounds.lower, bounds.upper);
  }
  return shape + ")";
}

// The elements are counted as they lie in memory, where the first subscript runs fastest.
std::string subscripts_of(const Array& array, int index) {
  std::string subscripts;
  for (int dimension = 1; dimension <= array.rank(); ++dimension) {
    const qb::Bounds bounds = array.bounds(dimension);
    const int count = bounds.upper - bounds.lower + 1;
    subscripts += fmt::format("{}{}", subscripts.empty() ? "(" : ", ", bounds.lower + index % count);
    index /= count;
  }
  return subscripts + ")";
}

void* element_at(const Array& array, int index) {
  return &at<std::byte>(array.storage().data, static_cast<std::size_t>(index) * array.element().size);
}

void append_bytes(std::string& bytes, const Type& type, void* address) {
  if (type != Type{Type::String}) {
    bytes.append(static_cast<const char*>(address), element_of(type).size);
    return;
  }
  const auto& text = at<qb::String>(address);
  bytes.append(std::to_string(text.size())).append(":").append(text.data(), text.size());
}

}  // namespace

Query::Query(const Context& context, std::string text)
    : context_(context),
      text_(std::move(text)),
      expr_(check_query(context.image.program, context.routine.procedure, text_)) {
  for_each_part(expr_, [&](const Expr& part) {
    if (part.form == Expr::Variable || part.form == Expr::Element || part.form == Expr::WholeArray)
      needs_locals_ |= !part.symbol->outlives_calls();
    if (part.form == Expr::Element || (part.form == Expr::WholeArray && &part != &expr_))
      arrays_.emplace_back(part.symbol, Location(context, *part.symbol));
  });
  if (expr_.is_lvalue() || expr_.form == Expr::WholeArray) location_.emplace(context, expr_);
  if (expr_.form == Expr::WholeArray) return;
  if (expr_.type.is_number()) number_.emplace(context, expr_);
  if (expr_.type.kind == Type::String) string_ = compile_text(context, expr_);
}

const Symbol* Query::missing_array(Locals locals) const {
  const auto missing = std::ranges::find_if(
      arrays_, [&](const auto& array) { return at<Array>(array.second(locals)).storage().size == 0; });
  return missing != arrays_.end() ? missing->first : nullptr;
}

template <class Work>
auto Query::attempt(Locals locals, Work work) const {
  if (const Symbol* array = missing_array(locals)) throw Refusal(array->name + " is not dimensioned yet");
  const struct KeptMeter {
    ~KeptMeter() { detail::meter = before; }
    detail::Meter before = detail::meter;
  } kept;
  try {
    return work();
  } catch (const qb::Error& error) {
    throw Refusal(error.what());
  }
}

std::string Query::value_text(Locals locals) const {
  if (!number_) return code_page::to_visible_utf8(in_quotes(string_(locals)));
  return printed((*number_)(locals));
}

Variable Query::variable(Locals locals) const {
  return attempt(locals, [&]() -> Variable {
    if (!location_) return {text_, value_text(locals), text_};
    if (expr_.form != Expr::WholeArray) return describe(text_, text_, expr_.type, (*location_)(locals));
    const auto& array = at<Array>((*location_)(locals));
    return {text_, shape_of(array), text_, count_of(array), true};
  });
}

std::vector<Variable> Query::parts(Locals locals, int first, int count) const {
  const int all = variable(locals).parts;
  return attempt(locals, [&] {
    std::vector<Variable> parts;
    for (int index = std::max(first, 0); index < all && std::ssize(parts) < count; ++index) {
      void* const whole = (*location_)(locals);
      if (expr_.form == Expr::WholeArray) {
        const std::string subscripts = subscripts_of(at<Array>(whole), index);
        parts.push_back(describe(subscripts, spelling(expr_) + subscripts, expr_.type,
                                 element_at(at<Array>(whole), index)));
      } else {
        const Symbol& field = expr_.type.record->fields[index];
        parts.push_back(describe(field.name, fmt::format("{}.{}", text_, field.name), field.type,
                                 &at<std::byte>(whole, field.offset)));
      }
    }
    return parts;
  });
}

bool Query::holds(Locals locals) const {
  if (!number_) throw Refusal("A condition must be a number or a comparison");
  return attempt(locals, [&] { return printed((*number_)(locals)) != "0"; });
}

std::optional<std::string> Query::bytes(Locals locals) const {
  if (missing_array(locals) != nullptr) return std::nullopt;
  return attempt(locals, [&] {
    if (!location_) return value_text(locals);
    std::string bytes;
    void* const address = (*location_)(locals);
    if (expr_.form != Expr::WholeArray) {
      append_bytes(bytes, expr_.type, address);
    } else if (const auto& array = at<Array>(address); expr_.type != Type{Type::String}) {
      bytes.append(reinterpret_cast<const char*>(array.storage().data), array.storage().size);
    } else {
      for (int index = 0; index < count_of(array); ++index)
        append_bytes(bytes, expr_.type, element_at(array, index));
    }
    return bytes;
  });
}

void Query::assign(Locals locals, const Query& value) const {
  if (!expr_.is_lvalue() || expr_.type.record != nullptr)
    throw Refusal("Only a variable that holds a number or a string can be set");
  if (number_ ? !value.number_ : !value.string_)
    throw Refusal(number_ ? "Type mismatch: expected a number" : "Type mismatch: expected a string");
  value.attempt(locals, [&] {
    void* const address = attempt(locals, [&] { return (*location_)(locals); });
    if (number_) return compile_initialiser(context_, value.expr_, expr_.type.kind)(locals, address);
    const qb::String text(qb::Text(value.string_(locals)));
    if (expr_.type.length > 0)
      return qb::detail::set_left(static_cast<char*>(address), expr_.type.length, text);
    at<qb::String>(address).set(text);
  });
}

}  // namespace retrace::interpreter

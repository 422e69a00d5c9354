#include "interpreter/places.hpp"

#include <cstring>
#include <retrace/language/limits.hpp>

#include "interpreter/expressions.hpp"

namespace retrace::interpreter {
namespace {

std::size_t field_offset(const Expr& lvalue) {
  return lvalue.form == Expr::Field ? lvalue.symbol->offset + field_offset(lvalue.args[0]) : 0;
}

Closure<void*> compile_element(const Context& context, const Expr& element, std::size_t field) {
  using qb::detail::subscript;
  Location array(context, *element.symbol);
  const std::size_t size = element_of(element.type).size;
  std::vector<Whole> each;
  each.reserve(element.args.size());
  for (const Expr& index : element.args) each.push_back(compile_whole(context, index));
  if (each.size() == 1) {
    return [array = std::move(array), index = std::move(each[0]), size, field](Locals locals) {
      return &at<std::byte>(at<Array>(array(locals)).locate(subscript(index(locals)), size), field);
    };
  }
  return [array = std::move(array), each = std::move(each), size, field](Locals locals) {
    int found[limits::dimensions];
    int rank = 0;
    for (const Whole& index : each) found[rank++] = subscript(index(locals));
    auto& whole = at<Array>(array(locals));
    return &at<std::byte>(
        rank == 2 ? whole.locate(found[0], found[1], size) : whole.locate_in_many(found, rank), field);
  };
}

}  // namespace

Location::Location(const Context& context, const Expr& lvalue) {
  if (lvalue.root().form == Expr::Element) {
    computed_ = compile_element(context, lvalue.root(), field_offset(lvalue));
  } else {
    *this = {context, *lvalue.root().symbol, field_offset(lvalue)};
  }
}

Location::Location(const Context& context, const Symbol& variable, std::size_t field) {
  const std::size_t offset = context.image.offsets.at(&variable);
  if (variable.role == Symbol::Parameter) {
    computed_ = [offset, field](Locals locals) { return at<std::byte*>(locals, offset) + field; };
  } else if (variable.outlives_calls()) {
    global_ = context.image.globals->data() + offset + field;
  } else {
    local_ = offset + field;
  }
}

VariableClosure::VariableClosure(const Context& context, const Expr& lvalue)
    : location_(context, lvalue), element_(element_of(lvalue.type)) {
  if (lvalue.root().form == Expr::Element) array_.emplace(context, *lvalue.root().symbol);
}

void assign_text(qb::VariableRef target, qb::Text text) {
  if (qb::String* string = target.string()) {
    *string = text;
  } else {
    qb::detail::assign_fixed(static_cast<char*>(target.address()), target.bytes().size, text);
  }
}

void swap_variables(qb::VariableRef a, qb::VariableRef b) {
  if (a.string() != nullptr && b.string() != nullptr) return qb::SWAP(*a.string(), *b.string());
  if (a.type() == b.type() && a.bytes().size == b.bytes().size)
    return qb::detail::swap_bytes(a.address(), b.address(), a.bytes().size);
  const qb::String first = a.text();
  assign_text(a, b.text());
  assign_text(b, first);
}

void copy_in(qb::VariableRef original, void* copy) {
  if (original.is_text()) return qb::String(original.text()).swap(at<qb::String>(copy));
  std::memcpy(copy, original.address(), original.bytes().size);
}

void copy_back(void* copy, const ResolvedVariable& original) {
  void* place = original.location.find();
  if (place == nullptr) return;
  const auto [type, size] = original.element;
  if (type == qb::Type::String) return at<qb::String>(place).swap(at<qb::String>(copy));
  if (type == qb::Type::FixedString)
    return qb::detail::set_left(static_cast<char*>(place), size, at<qb::String>(copy));
  std::memcpy(place, copy, size);
}

}  // namespace retrace::interpreter

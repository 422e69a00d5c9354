#include <fmt/format.h>

#include <retrace/language/limits.hpp>

#include "check/analysis.hpp"

namespace retrace::language {
namespace {

constexpr int implied_upper_bound = 10;

/// An array that no DIM names is made at its first use. The runtime would start it at 0, so OPTION BASE 1
/// needs explicit bounds.
void imply_bounds(Symbol& array) {
  const std::vector<Bounds> bounds(std::max(array.dimensions, 1), {1, implied_upper_bound});
  if (array_bytes(bounds, array.type) <= limits::array_bytes) array.bounds = bounds;
}

std::size_t bytes_of(const Symbol& variable) {
  if (!variable.is_array) return variable.type.bytes();
  if (variable.dynamic || variable.role == Symbol::Parameter) return 0;
  if (!variable.bounds.empty()) return array_bytes(variable.bounds, variable.type);
  const std::vector<Bounds> implied(variable.dimensions, {0, implied_upper_bound});
  return std::min(array_bytes(implied, variable.type), limits::array_bytes);
}

}  // namespace

std::size_t array_bytes(const std::vector<Bounds>& bounds, const Type& element) {
  std::size_t bytes = element.bytes();
  for (const auto& [lower, upper] : bounds)
    bytes = std::min(bytes * (upper - lower + 1), limits::array_bytes + 1);
  return bytes;
}

void measure_storage(Program& program) {
  std::size_t total = 0;
  for_each_body(program, [&](Body& body, Procedure* procedure) {
    std::size_t on_stack = 0;
    for (Symbol& symbol : body.symbols) {
      if (symbol.role == Symbol::Constant) continue;
      const bool is_implied =
          symbol.is_array && symbol.role == Symbol::Variable && !symbol.dynamic && !symbol.dim;
      if (is_implied && program.option_base == 1) imply_bounds(symbol);
      total += bytes_of(symbol);
      if (!symbol.outlives_calls()) on_stack += bytes_of(symbol);
      if (total <= limits::variable_bytes) continue;
      throw SourceError{symbol.declaration != nullptr ? symbol.declaration->at : Position{},
                        fmt::format("Out of memory: with {} the variables exceed the limit of {} MB",
                                    symbol.name, limits::variable_bytes >> 20)};
    }
    if (on_stack > limits::small_frame_bytes) procedure->stack_bytes = static_cast<int>(on_stack);
  });
}

}  // namespace retrace::language

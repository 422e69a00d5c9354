#include <cfloat>
#include <retrace/language/program.hpp>

namespace retrace::language {

int Type::bytes() const {
  constexpr int sizes[] = {2, 4, 4, 8, 4};
  return record != nullptr ? record->bytes : length > 0 ? length : sizes[kind];
}

std::optional<qb::Wide> stored_value(qb::Wide value, Type::Kind kind) {
  const auto within = [](qb::Wide x, qb::Wide low, qb::Wide high) { return x >= low && x <= high; };
  const qb::Wide whole = qb::detail::round_to_even(value);
  const qb::Wide largest_single = FLT_MAX * (1 + FLT_EPSILON / 8.0);  // what still rounds to FLT_MAX
  if (kind == Type::Integer && within(whole, INT16_MIN, INT16_MAX)) return whole;
  if (kind == Type::Long && within(whole, INT32_MIN, INT32_MAX)) return whole;
  if (kind == Type::Single && within(value, -largest_single, largest_single))
    return static_cast<float>(value);
  if (kind == Type::Double && within(value, -DBL_MAX, DBL_MAX)) return static_cast<double>(value);
  return Type{kind}.is_number() ? std::nullopt : std::optional(value);
}

std::string spelling(const Expr& name) { return name.suffix != 0 ? name.text + name.suffix : name.text; }

// clang-format off
std::string_view spelling(Operator op) {
  constexpr std::string_view signs[] = {
      "", "-", "^", "*", "/", "+", "-",
      "=", "<>", "<", ">", "<=", ">=",
      "\\", "MOD", "NOT", "AND", "OR", "XOR", "EQV", "IMP"};
  return signs[static_cast<int>(op)];
}

std::string_view spelling(Word word) {
  constexpr std::string_view words[] = {
      "", ",", ";", "TAB", "SPC", "USING", "STEP",
      "B", "BF", "PSET", "PRESET", "AND", "OR", "XOR", "ON", "OFF", "STOP",
      "FOR INPUT", "FOR OUTPUT", "FOR APPEND", "FOR RANDOM", "FOR BINARY",
      "ACCESS READ", "ACCESS WRITE", "ACCESS READ WRITE",
      "SHARED", "LOCK READ", "LOCK WRITE", "LOCK READ WRITE"};
  return words[static_cast<int>(word)];
}
// clang-format on

}  // namespace retrace::language

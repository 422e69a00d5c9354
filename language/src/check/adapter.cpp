#include <algorithm>

#include <retrace/language/builtins.hpp>
#include <retrace/language/words.hpp>
#include "check/analysis.hpp"

namespace retrace::language {
namespace {

std::optional<bool> asks_for_vga(std::string_view line) {
  std::string words = to_upper(line);
  std::erase_if(words, [](unsigned char c) { return c <= ' ' || c >= 0x80; });  // no-break spaces too
  if (words.starts_with("'ADAPTER:VGA")) return true;
  if (words.starts_with("'ADAPTER:EGA")) return false;
  return std::nullopt;
}

bool is_dac_port(const Expr& expr) {
  return expr.type.is_number() && expr.value >= 0x3C6 && expr.value <= 0x3C9;
}

bool is_use_of(const Statement& statement, Builtin::Id id) {
  return statement.builtin != nullptr && statement.builtin->id == id && !statement.args.empty() &&
         statement.args[0].form != Expr::Omitted;
}

}  // namespace

std::string_view adapter_for(const Program& program) {
  for (const std::string& line : program.files[0].lines) {
    if (const auto vga = asks_for_vga(line)) return *vga ? "vga" : "ega";
  }
  bool needs_vga = false;
  bool computes_port = false, mentions_dac = false;
  const auto visit_port = [&](const Expr& port) {
    needs_vga |= is_dac_port(port);
    computes_port |= !port.value;
  };
  for_each_body(program, [&](const Body& body, const Procedure*) {
    for (const Statement& statement : body.statements) {
      if (is_use_of(statement, Builtin::Id::screen)) needs_vga |= statement.args[0].value.value_or(0) > 10.5;
      if (is_use_of(statement, Builtin::Id::out)) visit_port(statement.args[0]);
      for_each_part(statement, [&](const Expr& part) {
        if (part.builtin != nullptr && part.builtin->id == Builtin::Id::inp) visit_port(part.args[0]);
        mentions_dac |= is_dac_port(part);
      });
    }
  });
  return needs_vga || (computes_port && mentions_dac) ? "vga" : "auto";
}

}  // namespace retrace::language

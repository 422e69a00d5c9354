#include "parse/declarations.hpp"

#include <retrace/language/words.hpp>

namespace retrace::language {
namespace {

using Kind = Token::Kind;

void parse_as_clause(Cursor& in, Declarator& declarator) {
  if (!in.accept("AS")) return;
  static const auto built_in = word_set("INTEGER LONG SINGLE DOUBLE STRING ANY");
  if (!in.sees(Kind::Name) && !(in.sees(Kind::Keyword) && built_in.contains(in.peek().text)))
    in.fail("a type");
  declarator.as_type = in.take().text;
  if (declarator.as_type == "STRING" && in.accept("*")) declarator.length = in.expression();
}

Declarator parse_declarator(Cursor& in) {
  Declarator declarator{in.name()};
  if (in.accept("(")) {
    declarator.name.has_parentheses = true;
    if (!in.sees(")")) {
      do {
        add_argument(declarator.name, in.bound());
      } while (in.accept(","));
    }
    in.expect(")");
  }
  parse_as_clause(in, declarator);
  return declarator;
}

void parse_variables(Cursor& in, Statement& statement) {
  statement.shared = statement.kind != Statement::Shared && in.accept("SHARED");
  if (statement.kind == Statement::Common && in.accept("/")) {
    statement.text = in.name().text;
    in.expect("/");
  }
  do {
    statement.names.push_back(parse_declarator(in));
  } while (in.accept(","));
}

void parse_constants(Cursor& in, Statement& statement) {
  statement.kind = Statement::Const;
  do {
    statement.names.push_back({in.name()});
    in.expect("=");
    statement.args.push_back(in.expression());
  } while (in.accept(","));
}

void parse_deftype(Cursor& in, Type::Kind kind) {
  const auto letter = [&] {
    if (!in.sees(Kind::Name)) in.fail("a letter");
    return to_upper(in.take().text[0]);
  };
  do {
    const char first = letter();
    const char last = in.accept("-") ? letter() : first;
    for (char c = std::min(first, last); c <= std::max(first, last); ++c) in.set_implied_type(c, kind);
  } while (in.accept(","));
}

Declarator parse_field(Cursor& in) {
  if (!in.sees(Kind::Name) && !(in.sees(Kind::Keyword) && in.sees("AS", 1)))
    in.fail("an element or END TYPE");
  const Token& name = in.take();
  Declarator field{{Expr::Name, name.at, name.text}};
  if (!in.sees("AS")) in.fail("AS");
  parse_as_clause(in, field);
  if (!in.at_statement_end()) in.fail("the end of the statement");
  return field;
}

/// A comment on a line of its own is kept as a field without a name.
void parse_type_block(Cursor& in, Sources& sources, Statement& statement) {
  statement.kind = Statement::TypeBlock;
  statement.text = in.name().text;
  auto& fields = statement.names;
  while (!(in.sees("END") && in.sees("TYPE", 1))) {
    if (in.sees(Kind::EndOfFile) || in.sees("SUB") || in.sees("FUNCTION") || in.sees("DIM")) {
      throw SourceError{statement.at, "TYPE without END TYPE"};
    }
    if (in.sees(Kind::Comment)) {
      if (fields.empty() || fields.back().name.at.line != in.peek().at.line) fields.emplace_back();
      fields.back().comment = in.take().text;
    } else if (in.sees(Kind::EndOfLine) || in.sees(":") || in.sees("REM") || in.sees(Kind::Number)) {
      in.take();
    } else {
      try {
        fields.push_back(parse_field(in));
      } catch (const SourceError& error) {
        sources.report(error);
        while (!in.at_line_end()) in.take();
      }
    }
  }
  in.expect("END");
  in.expect("TYPE");
}

void parse_declare(Cursor& in, Statement& statement) {
  statement.kind = Statement::Declare;
  if (!in.sees("SUB") && !in.sees("FUNCTION")) in.fail("SUB or FUNCTION");
  statement.text = in.take().text;
  Procedure declared;
  parse_signature(in, declared);
  statement.names = std::move(declared.declared_parameters);
  statement.names.insert(statement.names.begin(), {std::move(declared.name)});
}

void parse_option_base(Cursor& in, Statement& statement) {
  statement.kind = Statement::OptionBase;
  in.expect("BASE");
  if (!in.sees(Kind::Number) || (in.peek().text != "0" && in.peek().text != "1")) in.fail("0 or 1");
  statement.text = in.take().text;
}

}  // namespace

bool parse_declaration(Cursor& in, Sources& sources, Statement& statement) {
  static constexpr std::pair<std::string_view, Statement::Kind> lists[] = {{"DIM", Statement::Dim},
                                                                           {"REDIM", Statement::Redim},
                                                                           {"SHARED", Statement::Shared},
                                                                           {"STATIC", Statement::Static},
                                                                           {"COMMON", Statement::Common}};
  for (const auto& [word, kind] : lists) {
    if (!in.accept(word)) continue;
    statement.kind = kind;
    parse_variables(in, statement);
    return true;
  }
  static constexpr std::string_view deftypes[] = {"DEFINT", "DEFLNG", "DEFSNG", "DEFDBL", "DEFSTR"};
  for (const auto& word : deftypes) {
    if (!in.accept(word)) continue;
    parse_deftype(in, static_cast<Type::Kind>(&word - deftypes));
    return true;
  }
  if (in.accept("CONST")) {
    parse_constants(in, statement);
  } else if (in.accept("TYPE")) {
    parse_type_block(in, sources, statement);
  } else if (in.accept("DECLARE")) {
    parse_declare(in, statement);
  } else if (in.accept("OPTION")) {
    parse_option_base(in, statement);
  } else {
    return false;
  }
  return true;
}

void parse_signature(Cursor& in, Procedure& procedure) {
  procedure.name = in.name();
  in.accept("CDECL");
  if (in.accept("ALIAS") && in.sees(Kind::String)) in.take();
  if (in.accept("(") && !in.accept(")")) {
    do {
      const Expr::Prefix prefix = in.prefix();
      procedure.declared_parameters.emplace_back(parse_declarator(in)).name.prefix = prefix;
    } while (in.accept(","));
    in.expect(")");
  }
  procedure.is_static = in.accept("STATIC");
}

}  // namespace retrace::language

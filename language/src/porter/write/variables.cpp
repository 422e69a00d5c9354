#include "porter/write/variables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include <retrace/language/words.hpp>

namespace retrace::porter {
namespace {

bool only_declares(const Statement& statement) {
  const auto is_allocated = [](const Declarator& each) {
    return !each.name.args.empty() && each.name.symbol->dynamic;
  };
  switch (statement.kind) {
    case Statement::Const:
    case Statement::TypeBlock:
    case Statement::Static:
    case Statement::Common: return true;
    case Statement::Dim: return std::none_of(statement.names.begin(), statement.names.end(), is_allocated);
    default: return false;
  }
}

/// Whether it is a comment on or right under an END TYPE that describes nothing below it.
bool closes_type(const std::vector<Statement>& statements, std::size_t i) {
  return i > 0 && i + 1 < statements.size() && statements[i - 1].kind == Statement::TypeBlock &&
         statements[i].kind == Statement::Comment && statements[i + 1].kind == Statement::Blank;
}

/// Comments above a DECLARE may be about the whole program, if they open the file or are many.
bool is_title(std::span<const Statement> comments, bool opens_file) {
  const auto names_declare = [](const Statement& each) {
    return to_upper(each.text).find("DECLAR") != std::string::npos;
  };
  return comments.size() > 3 || (opens_file && std::ranges::none_of(comments, names_declare));
}

class DeclarationWriter {
 public:
  DeclarationWriter(CppWriter& code, const Plan& plan) : code_(code), plan_(plan) {}

  void record(const Record& record) {
    code_.open("struct " + plan_.names(record) + " {");
    for (const Declarator& field : record.declaration->names) {
      if (field.name.symbol == nullptr) {
        code_.comment(field.comment);
        continue;
      }
      code_.line(cpp_type(field.name.symbol->type, plan_.names) + ' ' + plan_.names(*field.name.symbol) +
                 ';');
      code_.remark(field.comment);
    }
    code_.close("};");
  }

  /// One line for each type, in the order in which the types appear. Constants keep their order.
  void symbols(const std::vector<const Symbol*>& list) {
    std::vector<std::pair<std::string, std::vector<std::string>>> lines;
    for (const Symbol* symbol : list) {
      const std::string type = type_of(*symbol);
      const auto first = symbol->role == Symbol::Constant && !lines.empty() ? lines.end() - 1 : lines.begin();
      auto line = std::find_if(first, lines.end(), [&](const auto& each) { return each.first == type; });
      if (line == lines.end()) line = lines.insert(line, {type, {}});
      line->second.push_back(plan_.names(*symbol) + initialiser(*symbol));
    }
    for (const auto& [type, names] : lines) code_.line(type + ' ' + join(names) + ';');
  }

 private:
  std::string type_of(const Symbol& symbol) const {
    const bool is_local = symbol.owner != nullptr && !is_lifted(symbol, plan_.layout);
    const bool is_constant = symbol.role == Symbol::Constant;
    const std::string type = symbol.is_array ? "Array<" + cpp_type(symbol.type, plan_.names) + '>'
                                             : cpp_type(symbol.type, plan_.names);
    return fmt::format(
        "{}{}{}",
        !plan_.effects.used(symbol) && symbol.role != Symbol::Result && (is_local || is_constant)
            ? "[[maybe_unused]] "
            : "",
        is_constant                    ? (symbol.definition->is_literal ? "constexpr " : "const ")
        : is_local && symbol.is_static ? "static "
                                       : "",
        type);
  }

  std::string initialiser(const Symbol& symbol) const {
    Expressions write(plan_, symbol.owner);
    if (symbol.definition != nullptr) return " = " + write.constant(*symbol.definition);
    if (symbol.dim != nullptr) return '(' + write.bounds(symbol.dim->name) + ')';
    if (symbol.dynamic) return "(DYNAMIC)";
    std::vector<std::string> implied;
    implied.reserve(symbol.bounds.size());
    for (const auto& [lower, upper] : symbol.bounds)
      implied.push_back(fmt::format("{{{}, {}}}", lower, upper));
    return implied.empty() ? "" : cpp_call("", implied);
  }

  CppWriter& code_;
  const Plan& plan_;
};

}  // namespace

bool says_nothing_in_cpp(const Statement& statement) {
  if (statement.kind != Statement::Comment)
    return statement.kind == Statement::Nothing || statement.kind == Statement::OptionBase;
  const std::string text = to_upper(trim(statement.text));
  return text == "$DYNAMIC" || text == "$STATIC";
}

Sections::Sections(const Body& body, bool is_module) : sections_(body.statements.size(), code) {
  const auto& statements = body.statements;
  // Comments and labels go where the statement below them goes.
  Section below = code;
  for (std::size_t i = statements.size(); i-- > 0;) {
    const Statement& statement = statements[i];
    if (statement.kind == Statement::Label) continue;
    if (says_nothing_in_cpp(statement)) {
      const bool shares_remark =
          i > 0 && statements[i - 1].runs_code() && statements[i - 1].at.line == statement.at.line;
      sections_[i] = shares_remark ? code : dropped;
      continue;
    }
    if (statement.kind != Statement::Comment) {
      below = statement.kind == Statement::Data      ? data
              : statement.kind == Statement::Declare ? prototypes
              : only_declares(statement)             ? declarations
                                                     : code;
    }
    sections_[i] = closes_type(statements, i) ? declarations : below;
  }
  drop_orphans(statements);
  if (is_module) find_heading(statements);
}

/// Drops a comment of one or two lines whose paragraph has only statements such as DEFINT, since the port
/// leaves those out.
void Sections::drop_orphans(const std::vector<Statement>& statements) {
  bool has_title = false;
  for (std::size_t first = 0, end = 0; first < statements.size(); first = ++end) {
    std::size_t comments = 0;
    for (; end < statements.size() && statements[end].kind != Statement::Blank; ++end) {
      if (sections_[end] != dropped) comments += statements[end].kind == Statement::Comment ? 1 : 3;
    }
    if (has_title && first < end && comments <= 2 && sections_[end - 1] == dropped)
      std::fill_n(&sections_[first], end - first, dropped);
    has_title |= comments > 0;
  }
}

/// The comments at the top of the file are its heading. If there are several paragraphs, the last belongs to
/// the statement right below it.
void Sections::find_heading(const std::vector<Statement>& statements) {
  std::size_t end = 0, after_blank = 0;
  bool has_comment = false;
  for (; end < statements.size(); ++end) {
    const Statement& statement = statements[end];
    const bool is_idle_number = statement.kind == Statement::Label && is_digit(statement.text[0]) &&
                                !statement.targets[0].label->jumped_to &&
                                !statement.targets[0].label->is_entry();
    const bool is_silent = statement.kind == Statement::Declare || says_nothing_in_cpp(statement);
    if (!statement.is_blank_or_comment() && !is_idle_number && !is_silent) break;
    has_comment |= statement.kind == Statement::Comment && !is_silent;
    if (has_comment && (statement.kind == Statement::Blank || is_silent)) after_blank = end + 1;
  }
  std::size_t run = 0;  // comment lines right above
  for (std::size_t i = 0; i < (after_blank > 0 ? after_blank : end); ++i) {
    const Statement& statement = statements[i];
    if (statement.kind == Statement::Declare &&
        is_title(std::span(statements).subspan(i - run, run), i == run))
      std::fill_n(&sections_[i - run], run, heading);
    run = statement.kind == Statement::Comment ? run + 1 : 0;
    if (statement.is_blank_or_comment() && sections_[i] != dropped && sections_[i] != prototypes)
      sections_[i] = heading;
  }
}

std::vector<bool> Sections::outside_code() const {
  std::vector<bool> outside;
  outside.reserve(sections_.size());
  for (const Section section : sections_) outside.push_back(section != code);
  return outside;
}

void write_declarations(CppWriter& code, const Plan& plan, const Body& body, const Sections& sections,
                        const SymbolFilter& filter, bool types) {
  // A static array is declared at its DIM, after the constants that give its bounds.
  std::map<const Statement*, std::vector<const Symbol*>> by_statement;
  std::vector<const Symbol*> others;
  for (const Symbol& symbol : body.symbols) {
    if (symbol.role == Symbol::Parameter || !filter(symbol)) continue;
    const Statement* at = symbol.declaration;
    const bool has_place = at != nullptr && std::less_equal()(body.statements.data(), at) &&
                           std::less()(at, body.statements.data() + body.statements.size()) &&
                           only_declares(*at);
    (has_place ? by_statement[at] : others).push_back(&symbol);
  }
  DeclarationWriter declarer(code, plan);
  auto record = plan.program.records.begin();
  const auto write = [&](const Statement& statement, bool early) {
    const bool is_type = types && statement.kind == Statement::TypeBlock;
    const auto found = by_statement.find(&statement);
    if (!is_type && found == by_statement.end()) return;
    if (early != (is_type || statement.kind == Statement::Const)) return;
    std::size_t first = &statement - body.statements.data();
    const std::size_t own = first;
    while (first > 0 && body.statements[first - 1].is_one_of(Statement::Comment, Statement::Label)) --first;
    if (first > 0 && body.statements[first - 1].kind == Statement::Blank) code.blank();
    for (; first < own; ++first) {
      if (sections.of(first) == Sections::declarations) code.comment(body.statements[first].text);
    }
    if (is_type) {
      declarer.record(*record++);
    } else {
      declarer.symbols(found->second);
    }
    code.remark(closes_type(body.statements, own + 1) ? body.statements[own + 1].text : statement.comment);
  };
  for (const bool early : {true, false}) {
    for (const Statement& statement : body.statements) write(statement, early);
  }
  declarer.symbols(others);
}

void write_block_states(CppWriter& code, const Plan& plan, const Body& body) {
  for (const Statement& block : body.statements) {
    if (!plan.blocks.keeps_state(block)) continue;
    const Type& type = block.args[0].type;
    const std::string state = block.kind == Statement::For ? "ForLoop<" + cpp_type(type, plan.names) + '>'
                              : type.is_number()           ? "Selector"
                                                           : "String";
    code.line(state + ' ' + plan.names.of_states.at(&block) + ';');
  }
}

}  // namespace retrace::porter

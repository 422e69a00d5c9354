#include "porter/plan/names.hpp"

#include <algorithm>
#include <unordered_map>

#include <retrace/language/words.hpp>

#include "porter/plan/plan.hpp"

namespace retrace::porter {
namespace {

constexpr std::string_view cpp_words =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t "
    "class "
    "compl concept const consteval constexpr constinit const_cast continue co_await co_return co_yield "
    "decltype "
    "default delete do double dynamic_cast else enum explicit export extern false float for friend goto if "
    "import "
    "inline int long module mutable namespace new noexcept not not_eq nullptr operator or or_eq private "
    "protected "
    "public register reinterpret_cast requires return short signed sizeof static static_assert static_cast "
    "struct "
    "switch template this thread_local throw true try typedef typeid typename typeof union unsigned using "
    "virtual "
    "void volatile wchar_t while xor xor_eq";

constexpr std::string_view c_macros =
    "BUFSIZ EDOM ERANGE INFINITY NAN NULL WEOF alloca assert errno i386 linux offsetof stderr stdin stdout "
    "strdupa strndupa unix";

// The API's names that a port may contain, apart from the built-ins. B and BF are written qb::B if need be.
constexpr std::string_view api_words =
    "Addressable Array Bounds Double FixedString ForLoop Integer Label LineScope Local Long Selector Single "
    "String "
    "AT BYREF COMMA DESCRIPTOR DYNAMIC FOREVER IDIV MODULE PAY POW PROCEDURE SEMI SUBROUTINES TRY UNPAID "
    "clear_all load_data main main_module program qb std";

bool is_reserved(const std::string& name) {
  static const auto words = [] {
    auto all = word_set(cpp_words);
    all.merge(word_set(c_macros));
    all.merge(word_set(api_words));
    for (const Builtin& row : builtins) all.insert(api_name(row));
    return all;
  }();
  // Capitals with an underscore are the spelling of most macros, ours and the C library's.
  const bool like_a_macro =
      name.find('_') != name.npos && !name.ends_with('_') && std::none_of(name.begin(), name.end(), is_lower);
  return words.contains(name) || is_keyword(name) || like_a_macro ||
         (name.starts_with("qb_") && !name.ends_with('_'));
}

std::string legal(std::string name) {
  std::replace(name.begin(), name.end(), '.', '_');
  if (is_digit(name[0])) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '+' || c == '-'; }, '_');
    name.insert(0, "line_");
  }
  return is_reserved(name) ? name + '_' : name;
}

/// The names in one C++ scope.
class Namespace {
 public:
  explicit Namespace(Names& all, const Namespace* outer = nullptr) : all_(all), outer_(outer) {}

  bool has(const std::string& name) const {
    return names_.contains(name) || (outer_ != nullptr && outer_->has(name));
  }
  void reserve(const std::string& name) { names_.insert(name); }

  /// Takes the first free name of `a`, `a_tag`, `a_tag2` and so on.
  std::string claim(const std::string& wish, std::string_view tag = {},
                    const Namespace* also_avoid = nullptr) {
    const auto is_free = [&](const std::string& name) {
      return !has(name) && (also_avoid == nullptr || !also_avoid->has(name));
    };
    std::string name = legal(wish);
    if (!is_free(name) && !tag.empty())
      name = legal(name + (name.ends_with('_') ? "" : "_") + std::string(tag));
    const std::string stem = name;
    while (!is_free(name)) name = legal(stem + std::to_string(++numbers_.try_emplace(stem, 1).first->second));
    reserve(name);
    all_.taken.insert(name);
    return name;
  }

 private:
  Names& all_;
  const Namespace* outer_;
  std::unordered_set<std::string> names_;
  std::unordered_map<std::string, int> numbers_;
};

std::string_view tag_of(const Symbol& symbol) {
  constexpr std::string_view tags[] = {"int", "lng", "sng", "dbl", "str", "var"};
  return symbol.role == Symbol::Parameter ? "arg" : symbol.is_array ? "array" : tags[symbol.type.kind];
}

class NameChooser {
 public:
  explicit NameChooser(const Plan& plan)
      : program_(plan.program), layout_(plan.layout), blocks_(plan.blocks) {}

  Names run() {
    for (const Record& record : program_.records) name_of(record) = global_.claim(record.name, "type");
    const Namespace types = global_;
    for (const Record& record : program_.records) {
      Namespace fields(names_, &types);
      for (const Symbol& field : record.fields) name_of(field) = fields.claim(field.name, "field");
    }
    for (const Procedure& procedure : program_.procedures)
      name_of(procedure) = global_.claim(procedure.name.text, "fn");
    module();
    for (const Procedure& procedure : program_.procedures) lifted_variables(procedure);
    for (const Procedure& procedure : program_.procedures) locals(procedure);
    return std::move(names_);
  }

 private:
  std::string& name_of(const auto& part) { return names_.of_parts[&part]; }

  void module() {
    for (const Symbol& symbol : program_.module.symbols) {
      const bool everywhere = symbol.shared || symbol.role == Symbol::Constant;
      name_of(symbol) = everywhere ? global_.claim(symbol.name, tag_of(symbol), &module_)
                                   : module_.claim(symbol.name, tag_of(symbol));
    }
    for (const Label& label : program_.module.labels) {
      if (layout_.is_function(label)) name_of(label) = global_.claim(label.name, "sub", &module_);
    }
    machinery(program_.module, module_);
  }

  void lifted_variables(const Procedure& procedure) {
    for (const Symbol& symbol : procedure.body.symbols) {
      if (!is_lifted(symbol, layout_)) continue;
      name_of(symbol) = global_.claim(procedure.name.text + "_" + symbol.name, tag_of(symbol), &module_);
    }
  }

  void locals(const Procedure& procedure) {
    Namespace scope(names_, procedure.kind == Procedure::DefFn ? &module_ : &global_);
    for (const Statement& statement : procedure.body.statements) {
      if (statement.kind != Statement::Shared) continue;
      for (const Declarator& each : statement.names) scope.reserve(name_of(*each.name.symbol));
    }
    const auto name = [&](const Symbol& symbol) {
      name_of(symbol) = scope.claim(symbol.name, tag_of(symbol));
      names_.nested_module |= module_.has(name_of(symbol));
    };
    for (const Symbol& symbol : procedure.body.symbols) {
      if (symbol.role != Symbol::Result && name_of(symbol).empty()) name(symbol);
    }
    if (procedure.result != nullptr) name_of(*procedure.result) = scope.claim("result", {}, &module_);
    machinery(procedure.body, scope, &module_);
  }

  /// Labels, and the variables that hold the state of blocks.
  void machinery(const Body& body, Namespace& scope, const Namespace* also_avoid = nullptr) {
    Namespace labels(names_);
    labels.reserve("none");
    for (const Label& label : body.labels) labels.reserve(name_of(label));
    for (const Label& label : body.labels) {
      if (!layout_.is_function(label)) name_of(label) = labels.claim(label.name);
    }
    for (const Statement& statement : body.statements) {
      if (blocks_.left_by_goto(statement) && statement.closer >= 0)
        names_.of_exits[&statement] =
            labels.claim(statement.kind == Statement::Select ? "end_select" : "loop_exit");
      if (blocks_.resumed_at(statement)) names_.of_resumptions[&statement] = labels.claim("resumed");
      if (statement.kind == Statement::For && blocks_.keeps_state(statement)) {
        names_.of_states[&statement] = scope.claim(statement.args[0].symbol->name + "_loop", {}, also_avoid);
      } else if (statement.kind == Statement::Select && !blocks_.tests_itself(statement)) {
        names_.of_states[&statement] = scope.claim("selected", {}, also_avoid);
      }
    }
  }

  const Program& program_;
  const RoutineLayout& layout_;
  const BlockStates& blocks_;
  Names names_;
  Namespace global_{names_};
  Namespace module_{names_, &global_};
};

}  // namespace

std::string Names::unused(const std::string& stem, int& least) const {
  for (;;) {
    const int number = least++;
    std::string name = number > 0 ? stem + std::to_string(number) : stem;
    if (!taken.contains(name)) return name;
  }
}

Names choose_names(const Plan& plan) { return NameChooser(plan).run(); }

std::string_view api_name(const Builtin& row) {
  static constexpr std::string_view names[] = {
#define RETRACE_STATEMENT(id, function, ...) #function,
#define RETRACE_FUNCTION(id, function, ...) #function,
#include <retrace/language/builtins.def>
  };
  return names[static_cast<int>(row.id)];
}

}  // namespace retrace::porter

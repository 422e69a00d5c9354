#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include <retrace/language/load.hpp>
#include <retrace/language/words.hpp>
#include "porter/write/literals.hpp"
#include "porter/write/routine.hpp"
#include "porter/write/variables.hpp"

namespace retrace::porter {
namespace {

class Emitter {
 public:
  explicit Emitter(const Plan& plan)
      : plan_(plan),
        program_(plan.program),
        module_(program_.module),
        layout_(plan.layout),
        names_(plan.names),
        code_(plan.options.with_lines ? &program_ : nullptr),
        sections_(module_, true),
        outside_code_(sections_.outside_code()) {}

  std::string run() {
    heading();
    code_.open_flat("namespace program {");
    shared_declarations();
    if (names_.nested_module) {
      code_.blank();
      code_.open_flat("namespace main_module {");
      code_.remark("keeps these variables from the procedures");
      write_declarations(
          code_, plan_, module_, sections_, [](const Symbol& each) { return !is_everywhere(each); }, false);
    }
    module();
    if (names_.nested_module) leave_module();
    for (const Procedure& each : program_.procedures) {
      if (each.kind != Procedure::DefFn) procedure(each);
    }
    code_.line("}  // namespace program");
    entry_point();
    return code_.finish();
  }

 private:
  void leave_module() {
    code_.line("}  // namespace main_module");
    for (const Procedure& each : program_.procedures) {
      if (each.kind == Procedure::DefFn) code_.line("using main_module::" + names_(each) + ';');
    }
  }

  std::string parameter_text(const Symbol& parameter, bool in_definition) const {
    const std::string type = cpp_type(parameter.type, names_);
    const std::string unused = in_definition && !plan_.effects.used(parameter) ? "[[maybe_unused]] " : "";
    if (parameter.is_array) return fmt::format("{}Array<{}>& {}", unused, type, names_(parameter));
    if (plan_.parameters.by_value(parameter)) return fmt::format("{}{} {}", unused, type, names_(parameter));
    return fmt::format("{}{}{}& {}", unused, plan_.effects.written(parameter) ? "" : "const ", type,
                       names_(parameter));
  }

  std::string signature(const Procedure& procedure, bool in_definition) const {
    std::vector<std::string> parameters;
    parameters.reserve(procedure.parameters.size());
    for (const Symbol* parameter : procedure.parameters)
      parameters.push_back(parameter_text(*parameter, in_definition));
    return cpp_type(procedure.type, names_) + ' ' + cpp_call(names_(procedure), parameters);
  }

  static bool is_everywhere(const Symbol& symbol) { return symbol.shared || symbol.role == Symbol::Constant; }

  /// Puts a blank line between the parts of the file, unless the program is short.
  void gap() {
    if (program_.files[0].lines.size() > 30) code_.blank();
  }

  void remarks(const Statement& statement) {
    if (says_nothing_in_cpp(statement)) return;
    if (statement.kind == Statement::Comment) code_.comment(statement.text);
    if (statement.kind == Statement::Blank) code_.blank();
    if (!trim(statement.comment).empty()) code_.comment(statement.comment);
  }

  void heading() {
    for (std::size_t i = 0; i < module_.statements.size(); ++i) {
      if (sections_.of(i) == Sections::heading) remarks(module_.statements[i]);
    }
    code_.line("#include <retrace/basic.hpp>");
    code_.line("using namespace qb;");
    gap();
  }

  void shared_declarations() {
    const auto here = [&](const Symbol& each) { return !names_.nested_module || is_everywhere(each); };
    write_declarations(code_, plan_, module_, sections_, here, true);
    for (const Procedure& each : program_.procedures) {
      if (!layout_.clears) break;
      const auto lifted = [&](const Symbol& symbol) { return is_lifted(symbol, layout_); };
      write_declarations(code_, plan_, each.body, Sections(each.body, false), lifted, false);
    }
    if (layout_.has_entries) code_.line(label_enum("Label", module_));
    if (!program_.procedures.empty()) code_.blank();
    prototypes();
  }

  /// Procedures that have a DECLARE come first, in the order of those statements and with their comments.
  void prototypes() {
    std::unordered_map<std::string, const Procedure*> waiting;
    for (const Procedure& each : program_.procedures) {
      if (each.kind != Procedure::DefFn) waiting[to_upper(each.name.text)] = &each;
    }
    const auto declare = [&](const Expr& name, std::string_view comment) {
      if (const auto found = waiting.extract(to_upper(name.text))) prototype(*found.mapped(), comment);
    };
    for (std::size_t i = 0; i < module_.statements.size() && !waiting.empty(); ++i) {
      const Statement& statement = module_.statements[i];
      if (statement.kind == Statement::Declare) {
        declare(statement.names[0].name, statement.comment);
      } else if (sections_.of(i) == Sections::prototypes) {
        if (i > 0 && module_.statements[i - 1].kind != Statement::Comment) code_.blank();
        remarks(statement);
      }
    }
    for (const Procedure& each : program_.procedures) declare(each.name, "");
  }

  void prototype(const Procedure& procedure, std::string_view comment) {
    code_.line(signature(procedure, false) + ';');
    code_.remark(comment);
    const auto found = plan_.parameters.overloads.find(&procedure);
    if (found == plan_.parameters.overloads.end()) return;
    for (const Parameters::Overload& takes_temporary : found->second) {
      std::vector<std::string> parameters, arguments;
      for (const Symbol* each : procedure.parameters) {
        arguments.push_back(names_(*each));
        parameters.push_back(takes_temporary[parameters.size()]
                                 ? cpp_type(each->type, names_) + "&& " + names_(*each)
                                 : parameter_text(*each, false));
      }
      const std::string call = cpp_call(Expressions(plan_, nullptr).callee_name(procedure), arguments);
      code_.line(fmt::format("{} {} {{ {}{}; }}", cpp_type(procedure.type, names_),
                             cpp_call(names_(procedure), parameters),
                             procedure.result != nullptr ? "return " : "", call));
      code_.remark("for an argument that is no variable");
    }
  }

  std::string label_enum(std::string_view name, const Body& body) const {
    std::vector<std::string> names{"none"};
    for (const Label& label : body.labels) {
      if (layout_.is_entered(label)) names.push_back(names_(label));
    }
    return fmt::format("enum class {} {{ {} }};", name, join(names));
  }

  std::string entry_name() const {
    int number = 0;
    return names_.unused("entry", number);
  }

  void entry_switch(std::string_view type, const Body& body) {
    code_.open("switch (" + entry_name() + ") {");
    code_.line(fmt::format("case {}::none: break;", type));
    for (const Label& label : body.labels) {
      if (layout_.is_entered(label)) code_.line(fmt::format("case {0}::{1}: goto {1};", type, names_(label)));
    }
    code_.close("}");
    code_.blank();
  }

  void module() {
    write_block_states(code_, plan_, module_);
    const bool has_data = std::any_of(module_.statements.begin(), module_.statements.end(),
                                      [](const Statement& each) { return each.kind == Statement::Data; }) ||
                          std::any_of(module_.labels.begin(), module_.labels.end(),
                                      [](const Label& each) { return each.restored; });
    for (const Routine& routine : layout_.subroutines) code_.line("void " + names_(*routine.entry) + "();");
    if (has_data) code_.line("void load_data();");
    if (layout_.clears) clear_all();
    for (const Procedure& each : program_.procedures) {
      if (each.kind == Procedure::DefFn) procedure(each);
    }
    main_program(has_data);
    for (const Routine& routine : layout_.subroutines) subroutine(routine);
    if (has_data) data();
  }

  void clear_all() {
    std::vector<std::string> names;
    for_each_body(program_, [&](const Body& body, const Procedure* procedure) {
      for (const Symbol& each : body.symbols) {
        if (procedure == nullptr ? each.role == Symbol::Variable : each.is_static)
          names.push_back(names_(each));
      }
    });
    code_.blank();
    code_.line(fmt::format("void clear_all() {{ CLEAR({{{}}}); }}", join(names)));
  }

  /// COMMON is written only if it can matter: when another program is started, or an address is taken.
  void common() {
    if (program_.common.empty() || !(program_.starts_other_programs || program_.uses_addresses)) return;
    std::vector<std::string> names;
    names.reserve(program_.common.size());
    for (const Symbol* each : program_.common) names.push_back(names_(*each));
    code_.line(fmt::format("COMMON({{{}}});", join(names)));
  }

  void main_program(bool has_data) {
    gap();
    if (layout_.needs_module_call) {
      code_.open(layout_.has_entries ? "void module(Label " + entry_name() + ") {" : "void module() {");
      if (layout_.has_entries) entry_switch("Label", module_);
      write_routine(code_, plan_, {module_, nullptr, layout_.main}, outside_code_);
      code_.close("}");
      code_.blank();
    }
    code_.open("void main() {");
    common();
    if (has_data) code_.line("load_data();");
    if (layout_.needs_module_call) {
      code_.line("MODULE(module);");
    } else {
      write_routine(code_, plan_, {module_, nullptr, layout_.main}, outside_code_);
    }
    code_.close("}");
  }

  void subroutine(Routine routine) {
    code_.blank();
    for (int& first = routine.pieces[0].first; first < routine.entry->statement; ++first) {
      if (!outside_code_[first]) remarks(module_.statements[first]);
    }
    code_.set_source_position(module_.statements[routine.entry->statement].at);
    code_.open("void " + names_(*routine.entry) + "() {");
    write_routine(code_, plan_, {module_, nullptr, routine}, outside_code_);
    code_.close("}");
  }

  void data() {
    code_.blank();
    code_.open("void load_data() {");
    for (std::size_t i = 0; i < module_.statements.size(); ++i) {
      const Statement& statement = module_.statements[i];
      code_.set_source_position(statement.at);
      if (statement.kind == Statement::Label && statement.targets[0].label->restored) {
        code_.line("DATA_LABEL(" + cpp_string(statement.text) + ");");
      } else if (statement.kind == Statement::Data) {
        code_.line("DATA(" + string_literal(trim(statement.text)) + ");");
        code_.remark(statement.comment);
      } else if (sections_.of(i) == Sections::data) {
        remarks(statement);
      }
    }
    code_.close("}");
  }

  void procedure(const Procedure& procedure) {
    code_.blank();
    for (const Statement& statement : procedure.preamble) remarks(statement);
    code_.set_source_position(procedure.name.at);
    if (procedure.one_line) return one_line_function(procedure);
    code_.open(signature(procedure, true) + " {");
    code_.remark(procedure.comment);
    code_.line(procedure.kind == Procedure::Sub ? "PROCEDURE;" : "FUNCTION;");
    if (procedure.stack_bytes > 0) code_.line(fmt::format("STACK_SPACE({});", procedure.stack_bytes));
    const Body& body = procedure.body;
    const Sections sections(body, false);
    locals(procedure, sections);
    if (procedure.has_subroutines) {
      code_.line(label_enum("Local", body));
      code_.open("SUBROUTINES<Local>([&](Local " + entry_name() + ") {");
      entry_switch("Local", body);
    }
    const Routine whole{.pieces = {{0, static_cast<int>(body.statements.size())}}};
    write_routine(code_, plan_, {body, &procedure, whole}, sections.outside_code());
    code_.set_source_position(procedure.end);
    if (procedure.has_subroutines) code_.close("});");
    if (procedure.result != nullptr) code_.line("return " + Expressions(plan_, &procedure).result() + ';');
    code_.close("}");
  }

  void one_line_function(const Procedure& function) {
    Expressions write(plan_, &function);
    const std::string value = write.value(function.body.statements[0].args[1]);
    std::string steps;
    int number = 0;
    if (plan_.options.with_lines)
      steps = fmt::format("const LineScope {}({}); ", names_.unused("here", number),
                          line_arguments(function.name.at));
    for (const std::string& declaration : write.take_hoisted()) steps += declaration + "; ";
    code_.line(fmt::format("{} {{ {}return {}; }}", signature(function, true), steps, value));
    code_.remark(function.comment);
  }

  void locals(const Procedure& procedure, const Sections& sections) {
    std::unordered_set<const Symbol*> introduced;
    for (const Statement& statement : procedure.body.statements) {
      if (statement.kind != Statement::Shared || !names_.nested_module || procedure.kind == Procedure::DefFn)
        continue;
      std::vector<std::string> names;
      for (const Declarator& each : statement.names) {
        const Symbol* symbol = each.name.symbol;
        if (!symbol->shared && introduced.insert(symbol).second)
          names.push_back("main_module::" + names_(*symbol));
      }
      if (!names.empty()) code_.line("using " + join(names) + ';');
    }
    write_declarations(
        code_, plan_, procedure.body, sections, [&](const Symbol& each) { return !is_lifted(each, layout_); },
        false);
    write_block_states(code_, plan_, procedure.body);
    int number = 1;
    for (const Symbol& each : procedure.body.symbols) {
      if (!each.addressed || each.is_array || each.is_static) continue;
      code_.line(fmt::format("const Addressable {}({});", names_.unused("address", number), names_(each)));
    }
  }

  void entry_point() {
    std::vector<std::string> defaults;
    if (program_.adapter != "auto") defaults.push_back(fmt::format(".adapter = \"{}\"", program_.adapter));
    if (plan_.options.with_lines) {
      std::string files;
      for (const SourceFile& file : program_.files) {
        const auto path = std::filesystem::absolute(file.name);
        files += cpp_string((plan_.options.for_giving_away ? path.filename() : path).string()) + ", ";
      }
      code_.line("const char* const sources[] = {" + files + "nullptr};");
      defaults.push_back(".title = " +
                         cpp_string(std::filesystem::path(program_.files[0].name).filename().string()));
      defaults.emplace_back(".sources = ::sources");
      defaults.push_back(".fingerprint = " + cpp_string(language::fingerprint_of(program_)));
    }
    gap();
    const std::string head = "int main(int argc, char** argv) {";
    const std::string body = fmt::format("return qb::run(argc, argv, program::{}main{});",
                                         names_.nested_module ? "main_module::" : "",
                                         defaults.empty() ? "" : ", {" + join(defaults) + '}');
    if (const std::string whole = head + ' ' + body + " }"; code_.fits(whole)) return code_.line(whole);
    code_.open(head);
    code_.line(body);
    code_.close("}");
  }

  const Plan& plan_;
  const Program& program_;
  const Body& module_;
  const RoutineLayout& layout_;
  const Names& names_;
  CppWriter code_;
  Sections sections_;
  std::vector<bool> outside_code_;
};

}  // namespace

std::string port(const Program& program, const Options& options) {
  const Plan plan{program, options};
  return Emitter(plan).run();
}

}  // namespace retrace::porter

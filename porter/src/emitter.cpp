#include "emitter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "routine.hpp"
#include "text.hpp"
#include "variables.hpp"

namespace retrace::porter {
namespace {

std::string parameter_text(const Symbol& parameter, bool in_definition) {
  const std::string type = cpp_type(parameter.type);
  const std::string unused = in_definition && !parameter.used ? "[[maybe_unused]] " : "";
  if (parameter.is_array) return fmt::format("{}Array<{}>& {}", unused, type, parameter.cpp_name);
  if (parameter.owner->kind == Procedure::DefFn)
    return fmt::format("{}{} {}", unused, type, parameter.cpp_name);
  return fmt::format("{}{}{}& {}", unused, parameter.written ? "" : "const ", type, parameter.cpp_name);
}

std::string signature(const Procedure& procedure, bool in_definition) {
  std::vector<std::string> parameters;
  parameters.reserve(procedure.parameters.size());
  for (const Symbol* parameter : procedure.parameters)
    parameters.push_back(parameter_text(*parameter, in_definition));
  return fmt::format("{} {}({})", cpp_type(procedure.type), procedure.cpp_name, join(parameters));
}

class Emitter {
 public:
  Emitter(const Plan& plan, const Sources& sources, const Options& options)
      : plan_(plan),
        program_(plan.program),
        module_(program_.module),
        layout_(plan.layout),
        sources_(sources),
        options_(options),
        code_(options.line_directives ? &sources : nullptr),
        sections_(module_, true),
        outside_code_(sections_.outside_code()) {}

  std::string run() {
    heading();
    code_.open_flat("namespace program {");
    shared_declarations();
    if (plan_.names.nested_module) {
      code_.blank();
      code_.open_flat("namespace main_module {");
      code_.remark("keeps these variables from the procedures");
      write_declarations(
          code_, plan_, module_, sections_, [](const Symbol& each) { return !is_everywhere(each); }, false);
    }
    module();
    if (plan_.names.nested_module) code_.line("}  // namespace main_module");
    for (const Procedure& each : program_.procedures) {
      if (each.kind != Procedure::DefFn) procedure(each);
    }
    code_.line("}  // namespace program");
    entry_point();
    return code_.finish();
  }

 private:
  static bool is_everywhere(const Symbol& symbol) { return symbol.shared || symbol.role == Symbol::Constant; }

  /// Between the parts of the frame, which should not dwarf a short program.
  void gap() {
    if (sources_.file(0).lines.size() > 30) code_.blank();
  }

  void remarks(const Statement& statement) {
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
    const auto here = [&](const Symbol& each) { return !plan_.names.nested_module || is_everywhere(each); };
    write_declarations(code_, plan_, module_, sections_, here, true);
    for (const Procedure& each : program_.procedures) {
      if (!layout_.clears) break;
      const auto lifted = [&](const Symbol& symbol) { return is_lifted(symbol, layout_); };
      write_declarations(code_, plan_, each.body, Sections(each.body, false), lifted, false);
    }
    if (module_.reentrant) code_.line(label_enum("Label", module_));
    if (!program_.procedures.empty()) code_.blank();
    for (const Procedure& each : program_.procedures) {
      if (each.kind != Procedure::DefFn) code_.line(signature(each, false) + ';');
    }
  }

  static std::string label_enum(std::string_view name, const Body& body) {
    std::vector<std::string> names{"none"};
    for (const Label& label : body.labels) {
      if (label.entered) names.push_back(label.cpp_name);
    }
    return fmt::format("enum class {} {{ {} }};", name, join(names));
  }

  std::string entry_name() const {
    int number = 0;
    return plan_.names.unused("entry", number);
  }

  void entry_switch(std::string_view type, const Body& body) {
    code_.open("switch (" + entry_name() + ") {");
    code_.line(fmt::format("case {}::none: break;", type));
    for (const Label& label : body.labels) {
      if (label.entered) code_.line(fmt::format("case {0}::{1}: goto {1};", type, label.cpp_name));
    }
    code_.close("}");
    code_.blank();
  }

  void module() {
    write_block_states(code_, module_);
    const bool has_data = std::any_of(module_.statements.begin(), module_.statements.end(),
                                      [](const Statement& each) { return each.kind == Statement::Data; }) ||
                          std::any_of(module_.labels.begin(), module_.labels.end(),
                                      [](const Label& each) { return each.restored; });
    for (const Routine& routine : layout_.subroutines) code_.line("void " + routine.entry->cpp_name + "();");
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
          names.push_back(each.cpp_name);
      }
    });
    code_.blank();
    code_.line(fmt::format("void clear_all() {{ CLEAR({{{}}}); }}", join(names)));
  }

  void main_program(bool has_data) {
    gap();
    if (layout_.needs_runner) {
      code_.open(module_.reentrant ? "void module(Label " + entry_name() + ") {" : "void module() {");
      if (module_.reentrant) entry_switch("Label", module_);
      write_routine(code_, plan_, {module_, nullptr, layout_.main}, outside_code_);
      code_.close("}");
      code_.blank();
    }
    code_.open("void main() {");
    if (has_data) code_.line("load_data();");
    if (layout_.needs_runner) {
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
    code_.come_from(module_.statements[routine.entry->statement].at);
    code_.open("void " + routine.entry->cpp_name + "() {");
    write_routine(code_, plan_, {module_, nullptr, routine}, outside_code_);
    code_.close("}");
  }

  void data() {
    code_.blank();
    code_.open("void load_data() {");
    for (std::size_t i = 0; i < module_.statements.size(); ++i) {
      const Statement& statement = module_.statements[i];
      code_.come_from(statement.at);
      if (statement.kind == Statement::Label && statement.targets[0].label->restored) {
        code_.line("DATA_LABEL(" + cpp_string(statement.text) + ");");
      } else if (statement.kind == Statement::Data) {
        const Expr items{Expr::String, statement.at, std::string(trim(statement.text))};
        code_.line("DATA(" + Expressions(plan_.names, nullptr).value(items) + ");");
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
    code_.come_from(procedure.name.at);
    if (procedure.one_line) return one_line_function(procedure);
    code_.open(signature(procedure, true) + " {");
    code_.remark(procedure.comment);
    code_.line("PROCEDURE;");
    const Body& body = procedure.body;
    const Sections sections(body, false);
    locals(procedure, sections);
    if (body.reentrant) {
      code_.line(label_enum("Local", body));
      code_.open("SUBROUTINES<Local>([&](Local " + entry_name() + ") {");
      entry_switch("Local", body);
    }
    const Routine whole{.pieces = {{0, static_cast<int>(body.statements.size())}}};
    write_routine(code_, plan_, {body, &procedure, whole}, sections.outside_code());
    code_.come_from(procedure.end);
    if (body.reentrant) code_.close("});");
    if (procedure.result != nullptr) code_.line("return " + procedure.result->cpp_name + ';');
    code_.close("}");
  }

  void one_line_function(const Procedure& function) {
    Expressions write(plan_.names, &function);
    const std::string value = write.value(function.body.statements[0].args[1]);
    code_.line(fmt::format("{} {{ return {}; }}", signature(function, true), write.self_contained(value)));
    code_.remark(function.comment);
  }

  void locals(const Procedure& procedure, const Sections& sections) {
    std::unordered_set<const Symbol*> introduced;
    for (const Statement& statement : procedure.body.statements) {
      if (statement.kind != Statement::Shared || !plan_.names.nested_module ||
          procedure.kind == Procedure::DefFn)
        continue;
      std::vector<std::string> names;
      for (const Declarator& each : statement.names) {
        const Symbol* symbol = each.name.symbol;
        if (!symbol->shared && introduced.insert(symbol).second)
          names.push_back("main_module::" + symbol->cpp_name);
      }
      if (!names.empty()) code_.line("using " + join(names) + ';');
    }
    write_declarations(
        code_, plan_, procedure.body, sections, [&](const Symbol& each) { return !is_lifted(each, layout_); },
        false);
    write_block_states(code_, procedure.body);
    int number = 1;
    for (const Symbol& each : procedure.body.symbols) {
      if (!each.addressed || each.is_array || each.is_static) continue;
      code_.line(
          fmt::format("const Addressable {}({});", plan_.names.unused("address", number), each.cpp_name));
    }
  }

  void entry_point() {
    std::vector<std::string> defaults;
    if (wants_vga(program_, sources_)) defaults.emplace_back(".adapter = \"vga\"");
    if (options_.line_directives) {
      defaults.push_back(".title = " +
                         cpp_string(std::filesystem::path(sources_.file(0).name).filename().string()));
    }
    gap();
    code_.line(
        fmt::format("int main(int argc, char** argv) {{ return qb::run(argc, argv, program::{}main{}); }}",
                    plan_.names.nested_module ? "main_module::" : "",
                    defaults.empty() ? "" : ", {" + join(defaults) + '}'));
  }

  const Plan& plan_;
  const Program& program_;
  const Body& module_;
  const Layout& layout_;
  const Sources& sources_;
  const Options& options_;
  Code code_;
  Sections sections_;
  std::vector<bool> outside_code_;
};

}  // namespace

std::string emit(Program& program, const Sources& sources, const Options& options) {
  Plan plan{program, lay_out(program), {}};
  plan.names = choose_names(program, plan.layout);
  return Emitter(plan, sources, options).run();
}

}  // namespace retrace::porter

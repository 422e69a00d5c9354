#include "porter/write/statements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

#include "porter/write/code.hpp"

namespace retrace::porter {
namespace {

bool same_place(const Expr& a, const Expr& b) {
  return a.form == b.form && a.symbol == b.symbol &&
         (a.form == Expr::Variable || (a.form == Expr::Field && same_place(a.args[0], b.args[0])));
}

class Translator {
 public:
  Translator(const Statement& statement, const Plan& plan, const Site& site)
      : statement_(statement),
        args_(statement.args),
        plan_(plan),
        site_(site),
        write_(plan, site.procedure, site.first_temporary) {}

  Translation run() {
    const bool is_local = site_.procedure != nullptr;
    switch (statement_.kind) {
      case Statement::Dim:
      case Statement::Redim: dimension(); break;
      case Statement::Assign: assignment(args_[0], args_[1]); break;
      case Statement::Builtin: builtin(*statement_.builtin); break;
      case Statement::Print: print("PRINT"); break;
      case Statement::Lprint: print("LPRINT"); break;
      case Statement::Write: print("WRITE"); break;
      case Statement::Input: input("INPUT"); break;
      case Statement::LineInput: input("LINE_INPUT"); break;
      case Statement::InputFile: input_file(); break;
      case Statement::Field: add(cpp_call(args_.size() > 1 ? "FIELD" : "LOF", write_.values(args_))); break;
      case Statement::Call: add(write_.sub_call(args_[0])); break;
      case Statement::Restore: add(cpp_call("RESTORE", label_texts())); break;
      case Statement::ExitFor:
      case Statement::ExitDo: exit_loop(); break;
      case Statement::ExitProcedure: exit_procedure(); break;
      case Statement::Goto: jump(); break;
      case Statement::Gosub: add(cpp_call("GOSUB", entries(is_local))); break;
      case Statement::Return: subroutine_return(); break;
      case Statement::OnGoto: computed_jump(); break;
      case Statement::OnGosub:
        add(cpp_call("ON_GOSUB", {write_.value(args_[0]), '{' + join(entries(is_local)) + '}'}));
        break;
      case Statement::OnError:
        add(statement_.targets.empty() ? "ON_ERROR_GOTO_0()" : cpp_call("ON_ERROR_GOTO", entries()));
        break;
      case Statement::OnEvent: trap(); break;
      case Statement::Resume: add(cpp_call("RESUME", entries())); break;
      case Statement::ResumeNext: add("RESUME_NEXT()"); break;
      case Statement::Run:
        add(write_.in_module("clear_all()"));
        add(cpp_call("RUN", entries()));
        break;
      case Statement::Clear:
        add(cpp_call("CLEAR_STACK", write_.values(args_)));
        add(write_.in_module("clear_all()"));
        break;
      default: break;
    }
    return std::move(result_);
  }

 private:
  void add(std::string code) {
    for (std::string& declaration : write_.take_hoisted()) {
      result_.steps.push_back(std::move(declaration));
      result_.declares = true;
    }
    result_.steps.push_back(std::move(code));
  }

  std::vector<std::string> label_texts() const {
    if (statement_.targets.empty()) return {};
    return {cpp_string(statement_.targets[0].label->name)};
  }

  /// Writes the statement's labels as the API takes them: as functions, or as entries into the module or this
  /// procedure.
  std::vector<std::string> entries(bool local = false) const {
    std::vector<std::string> texts;
    for (const Target& target : statement_.targets) {
      const std::string& name = plan_.names(*target.label);
      texts.push_back(plan_.layout.is_function(*target.label) ? write_.in_module(name)
                                                              : (local ? "Local::" : "Label::") + name);
    }
    return texts;
  }

  void dimension() {
    for (const Declarator& each : statement_.names) {
      const Symbol& array = *each.name.symbol;
      if (each.name.args.empty() || !array.dynamic) continue;
      add(cpp_call(statement_.kind == Statement::Dim ? "DIM" : "REDIM",
                   {plan_.names(array), write_.bounds(each.name)}));
    }
  }

  void assignment(const Expr& target, const Expr& source) {
    std::string value = write_.value(source);
    if (same_place(target, source.ungrouped()))
      value = cpp_call(cpp_type(target.type, plan_.names), {value});  // clang warns of a = a
    const std::string place = write_.value(target);
    if (!plan_.unpaid(statement_)) return add(place + " = " + value);
    add(cpp_call("UNPAID", {place}) + " = " + value);
    if (&statement_ == &site_.body.statements.back() || !plan_.unpaid(*(&statement_ + 1))) add("PAY()");
  }

  void builtin(const Builtin& row) {
    if (row.trait == Builtin::Trait::for_each_argument) return for_each_argument(api_name(row));
    std::vector<std::string> arguments(args_.size());
    for (std::size_t turn = 0; turn < args_.size(); ++turn) {
      const std::size_t i = row.evaluation_index(turn, args_.size());
      arguments[i] = write_.value(args_[i]);
      if (plan_.ordering.copied_back(args_[i])) arguments[i].insert(0, 1, '*');
      // In QBasic only a string variable can overlap the target, so an element or a field is copied first.
      const bool may_overlap = row.trait == Builtin::Trait::assigns &&
                               !plan_.ordering.is_by_reference(args_[i]) &&
                               args_[i].type.kind == Type::String && args_[i].ungrouped().is_lvalue();
      if (may_overlap) arguments[i] = cpp_call("String", {arguments[i]});
    }
    if (arguments.empty() && (row.id == Builtin::Id::screen || row.id == Builtin::Id::width))
      arguments.emplace_back("_");
    add(cpp_call(api_name(row), arguments));
  }

  /// C++ evaluates all arguments before a call, so several items share one call only where that makes no
  /// difference.
  void for_each_argument(std::string_view function) {
    std::vector<std::string> together;
    for (auto each = args_.begin(); each != args_.end(); ++each) {
      const auto must_wait = [&](const Expr& part) {
        const auto was_written = [&](const Expr& earlier) { return earlier.root().symbol == part.symbol; };
        return part.form == Expr::Call || part.form == Expr::Builtin || plan_.ordering.hoisted(part) ||
               (&part != &each->root() && part.symbol != nullptr &&
                std::any_of(each - std::ssize(together), each, was_written));
      };
      const bool stands_alone =
          needs_working_out(*each) && (plan_.is_strict(statement_) || any_part(*each, must_wait));
      if (!together.empty() && (together.size() == 32 || stands_alone))
        add(cpp_call(function, std::exchange(together, {})));
      together.push_back(write_.value(*each));
    }
    add(cpp_call(function, together));
  }

  std::string contained(const Expr& expr) { return write_.self_contained(write_.value(expr)); }

  /// C++ evaluates such a chain from left to right, so only what is inside one item needs a lambda.
  void print(std::string chain) {
    if (args_[0].form != Expr::Omitted) chain = cpp_call(chain, {contained(args_[0])});
    for (const Expr& item : std::span(args_).subspan(1)) {
      chain += item.word == Word::format && &item == &args_[1] ? "." : " << ";
      chain += write_.self_contained(write_.item(item));
    }
    add(chain);
  }

  void input(std::string_view function) {
    std::vector<std::string> arguments;
    for (const Expr& arg : args_) {
      if (arg.form != Expr::Omitted) arguments.push_back(write_.value(arg));
    }
    add(cpp_call(function, arguments));
  }

  void input_file() {
    std::string chain = cpp_call("INPUT_FILE", {contained(args_[0])});
    for (const Expr& variable : std::span(args_).subspan(1))
      chain += " >> " + write_.self_contained(write_.value(variable), "auto&");
    add(chain);
  }

  void exit_loop() {
    const Statement& loop = site_.body.statements[statement_.opener];
    add(plan_.blocks.left_by_goto(statement_) ? "goto " + plan_.names.of_exits.at(&loop) : "break");
  }

  void exit_procedure() {
    const Procedure& procedure = *site_.procedure;
    add(procedure.has_subroutines || procedure.result == nullptr ? "return" : "return " + write_.result());
  }

  /// A jump backwards must take time, or nothing could stop `10 GOTO 10`.
  void jump() {
    const Label& label = *statement_.targets[0].label;
    const bool forwards = &site_.body.statements[label.statement] > &statement_;
    add(forwards ? "goto " + plan_.names(label) : cpp_call("GOTO", {plan_.names(label)}));
  }

  void computed_jump() {
    std::string code = fmt::format("switch (ON_INDEX({})) {{", write_.value(args_[0]));
    int number = 0;
    for (const Target& target : statement_.targets)
      code += fmt::format(" case {}: goto {};", ++number, plan_.names(*target.label));
    add(code + " }");
  }

  void subroutine_return() {
    if (!statement_.targets.empty()) return add(cpp_call("RETURN", entries()));
    if (site_.routine.entry != nullptr) return add("return");
    add("return RETURN()");
  }

  void trap() {
    constexpr std::string_view functions[] = {"ON_TIMER", "ON_KEY", "ON_PLAY",
                                              "ON_STRIG", "ON_PEN", "ON_COM"};
    auto arguments = write_.values(args_);
    arguments.push_back(statement_.targets.empty() ? "{}" : entries()[0]);
    add(cpp_call(functions[static_cast<int>(statement_.event)], arguments));
  }

  const Statement& statement_;
  const std::vector<Expr>& args_;
  const Plan& plan_;
  const Site& site_;
  Expressions write_;
  Translation result_;
};

}  // namespace

Translation translate(const Statement& statement, const Plan& plan, const Site& site) {
  return Translator(statement, plan, site).run();
}

std::string line_arguments(Position at) {
  return at.file == 0 ? std::to_string(at.line) : fmt::format("{}, {}", at.line, at.file);
}

}  // namespace retrace::porter

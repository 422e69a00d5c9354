#include "statements.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "builtins.hpp"
#include "code.hpp"
#include "constants.hpp"
#include "guards.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

bool same_place(const Expr& a, const Expr& b) {
  return a.form == b.form && a.symbol == b.symbol &&
         (a.form == Expr::Variable || (a.form == Expr::Field && same_place(a.args[0], b.args[0])));
}

class Translator {
 public:
  Translator(const Statement& statement, const Plan& plan, const Place& place)
      : statement_(statement),
        args_(statement.args),
        plan_(plan),
        place_(place),
        write_(plan.names, place.procedure) {}

  std::vector<Step> run() {
    switch (statement_.kind) {
      case Statement::Dim:
      case Statement::Redim: dimension(); break;
      case Statement::Assign: assignment(args_[0], args_[1]); break;
      case Statement::Builtin: builtin(*statement_.builtin); break;
      case Statement::Print: print(); break;
      case Statement::Call: add(write_.value(args_[0])); break;
      case Statement::Restore: add_safe(call("RESTORE", label_texts())); break;
      case Statement::Exit: exit(); break;
      case Statement::Goto: jump(); break;
      case Statement::Gosub: add_safe(call("GOSUB", entries(place_.procedure != nullptr))); break;
      case Statement::Return: subroutine_return(); break;
      case Statement::OnGoto: computed_jump(); break;
      case Statement::OnGosub:
        add(fmt::format("ON_GOSUB({}, {{{}}})", write_.value(args_[0]),
                        join(entries(place_.procedure != nullptr))));
        break;
      case Statement::OnError:
        add_safe(statement_.targets.empty() ? "ON_ERROR_GOTO_0()" : call("ON_ERROR_GOTO", entries()));
        break;
      case Statement::OnEvent: trap(); break;
      case Statement::Resume: add(call(statement_.text.empty() ? "RESUME" : "RESUME_NEXT", entries())); break;
      case Statement::Run:
        add_safe(write_.in_module("clear_all()"));
        add_safe(call("RUN", entries()));
        break;
      case Statement::Clear: add_safe(write_.in_module("clear_all()")); break;
      default: break;
    }
    return std::move(steps_);
  }

 private:
  static std::string call(std::string_view name, const std::vector<std::string>& arguments) {
    return fmt::format("{}({})", name, join(arguments));
  }

  void add(std::string code, bool can_fail = true) {
    steps_.push_back({write_.take_hoisted(), std::move(code), can_fail});
  }
  void add_safe(std::string code) { add(std::move(code), false); }

  std::vector<std::string> label_texts() const {
    if (statement_.targets.empty()) return {};
    return {cpp_string(statement_.targets[0].label->name)};
  }

  /// The labels as the API takes them: functions, or ways into the module or into this procedure.
  std::vector<std::string> entries(bool local = false) const {
    std::vector<std::string> texts;
    for (const Target& target : statement_.targets) {
      const Label& label = *target.label;
      texts.push_back(label.is_function ? write_.in_module(label.cpp_name)
                                        : (local ? "Local::" : "Label::") + label.cpp_name);
    }
    return texts;
  }

  void dimension() {
    for (const Declarator& each : statement_.names) {
      const Symbol& array = *each.name.symbol;
      if (each.name.args.empty() || !array.dynamic) continue;
      add(call(statement_.kind == Statement::Dim ? "DIM" : "REDIM",
               {array.cpp_name, write_.bounds(each.name, plan_.program.option_base)}));
    }
  }

  void assignment(const Expr& target, const Expr& source) {
    std::string value = write_.value(source);
    if (same_place(target, ungrouped(source)))
      value = call(cpp_type(target.type), {value});  // clang warns of a = a
    const bool fits = source.value ? stored_value(*source.value, target.type.kind).has_value()
                                   : source.type.kind <= target.type.kind &&
                                         target.type != Type{Type::String};  // string space can run out
    const std::string place = write_.value(target);
    add(place + " = " + value, !fits || can_fail(source) || can_fail(target));
  }

  void builtin(const BuiltinStatement& form) {
    if (form.cpp.empty()) return;
    if (form.trait == BuiltinStatement::Ends) return add_safe(call(form.cpp, {}));
    if (form.cpp == "READ") return read();
    if (form.cpp == "INPUT_FILE")
      return add(chain(call(form.cpp, {contained(args_[0])}), " >> ", std::span(args_).subspan(1)));
    if (form.cpp == "FIELD" && args_.size() == 1)
      return add(call("LOF", write_.values(args_)));  // only checks the file
    auto arguments = write_.values(args_);
    if (arguments.empty() && (form.cpp == "SCREEN" || form.cpp == "WIDTH")) arguments.emplace_back("_");
    add(call(form.cpp == "WIDTH" && !args_.empty() && args_[0].type.kind == Type::String ? "WIDTH_DEVICE"
                                                                                         : form.cpp,
             arguments));
  }

  std::string contained(const Expr& expr) { return write_.self_contained(write_.value(expr)); }

  /// A subscript may use what was just read, so such an element starts a READ of its own.
  void read() {
    std::vector<std::string> variables;
    for (auto each = args_.begin(); each != args_.end(); ++each) {
      const auto was_read = [&](const Expr& part) {
        return &part != &each->root() &&
               (part.form == Expr::Call || part.hoisted ||
                std::any_of(each - std::ssize(variables), each,
                            [&](const Expr& earlier) { return earlier.root().symbol == part.symbol; }));
      };
      if (!variables.empty() && (variables.size() == 32 || any_part(*each, was_read)))
        add(call("READ", std::exchange(variables, {})));
      variables.push_back(write_.value(*each));
    }
    add(call("READ", variables));
  }

  /// C++ evaluates such a chain from left to right, so only what is inside one item needs a lambda.
  std::string chain(std::string head, std::string_view sign, std::span<const Expr> items) {
    for (const Expr& item : items) {
      const bool is_separator = item.form == Expr::Word && item.args.empty();
      if (is_separator && (statement_.text == "WRITE" || (item.text == "SEMI" && &item != &items.back())))
        continue;
      head.append(sign);
      if (item.form == Expr::Word && !is_separator) {
        head += call(item.text, {contained(item.args[0])});
      } else if (sign == " >> ") {
        head += write_.value(item);
      } else {
        head += write_.self_contained(write_.item(item));
      }
    }
    return head;
  }

  void print() {
    std::string head =
        args_[0].form == Expr::Omitted ? statement_.text : call(statement_.text, {contained(args_[0])});
    auto items = std::span(args_).subspan(1);
    if (!items.empty() && items[0].form == Expr::Word && items[0].text == "USING") {
      head += call(".USING", {contained(items[0].args[0])});
      items = items.subspan(1);
    }
    add(chain(head, " << ", items));
  }

  void exit() {
    if (statement_.opener >= 0) {
      return add_safe(statement_.left_by_goto ? "goto " + place_.body.statements[statement_.opener].exit_name
                                              : "break");
    }
    const Symbol* result = place_.body.reentrant ? nullptr : place_.procedure->result;
    add_safe(result != nullptr ? "return " + result->cpp_name : "return");
  }

  /// A jump backwards must take time, or nothing could stop `10 GOTO 10`.
  void jump() {
    const Label& label = *statement_.targets[0].label;
    const bool forwards = &place_.body.statements[label.statement] > &statement_;
    add_safe(forwards ? "goto " + label.cpp_name : call("GOTO", {label.cpp_name}));
  }

  void computed_jump() {
    std::string code = fmt::format("switch (ON_INDEX({})) {{", write_.value(args_[0]));
    int number = 0;
    for (const Target& target : statement_.targets)
      code += fmt::format(" case {}: goto {};", ++number, target.label->cpp_name);
    add(code + " }");
  }

  void subroutine_return() {
    if (!statement_.targets.empty()) return add(call("RETURN", entries()));
    if (place_.routine.entry != nullptr) return add_safe("return");
    add("return RETURN()");
  }

  void trap() {
    auto arguments = write_.values(args_);
    arguments.push_back(statement_.targets.empty() ? "{}" : entries()[0]);
    add(call("ON_" + statement_.text, arguments));
  }

  const Statement& statement_;
  const std::vector<Expr>& args_;
  const Plan& plan_;
  const Place& place_;
  Expressions write_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> translate(const Statement& statement, const Plan& plan, const Place& place) {
  return Translator(statement, plan, place).run();
}

}  // namespace retrace::porter

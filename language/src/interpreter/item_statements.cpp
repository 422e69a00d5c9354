// PRINT, LPRINT, WRITE, INPUT and FIELD.
#include "interpreter/arguments.hpp"
#include "interpreter/statements.hpp"

namespace retrace::interpreter {
namespace {

using qb::detail::PrintStatement;
using qb::detail::WriteStatement;

template <class Output>
using Item = Closure<void, Output&>;

template <class Output>
Item<Output> compile_item(const Context& context, const Expr& item) {
  if (item.type.is_number())
    return [number = NumberClosure(context, item)](Locals locals, Output& out) { out << number(locals); };
  return [text = compile_text(context, item)](Locals locals, Output& out) { out << qb::Text(text(locals)); };
}

Item<PrintStatement> compile_print_item(const Context& context, const Expr& item) {
  switch (item.word) {
    case Word::comma: return [](Locals, PrintStatement& out) { out << qb::COMMA; };
    case Word::semicolon: return [](Locals, PrintStatement& out) { out << qb::SEMI; };
    case Word::tab:
      return [column = NumberClosure(context, item.args[0])](Locals locals, PrintStatement& out) {
        out << qb::TAB(column(locals));
      };
    case Word::spc:
      return [count = NumberClosure(context, item.args[0])](Locals locals, PrintStatement& out) {
        out << qb::SPC(count(locals));
      };
    case Word::format:
      return [format = compile_text(context, item.args[0])](Locals locals, PrintStatement& out) {
        out.USING(format(locals));
      };
    default: return compile_item<PrintStatement>(context, item);
  }
}

template <class Output>
Action compile_output(const Context& context, const Statement& statement, Output (*begin)(),
                      Item<Output> (*compile_one)(const Context&, const Expr&)) {
  std::vector<Item<Output>> items;
  if (statement.args[0].form != Expr::Omitted)
    items.emplace_back([file = NumberClosure(context, statement.args[0])](Locals locals, Output& out) {
      out(file(locals));
    });
  for (const Expr& item : std::span(statement.args).subspan(1)) items.push_back(compile_one(context, item));
  return action([begin, items = std::move(items)](Locals locals) {
    Output out = begin();
    for (const auto& item : items) item(locals, out);
  });
}

std::vector<VariableClosure> compile_variables(const Context& context, std::span<const Expr> list) {
  std::vector<VariableClosure> variables;
  for (const Expr& each : list) variables.emplace_back(context, each);
  return variables;
}

}  // namespace

Action compile_print(const Context& context, const Statement& statement) {
  const auto begin =
      statement.kind == Statement::Print ? +[] { return qb::PRINT; } : +[] { return qb::LPRINT; };
  return compile_output(context, statement, begin, compile_print_item);
}

Action compile_write(const Context& context, const Statement& statement) {
  return compile_output(
      context, statement, +[] { return qb::WRITE; }, compile_item<WriteStatement>);
}

Action compile_input(const Context& context, const Statement& statement) {
  const auto& args = statement.args;
  return action([stays = args[0].form != Expr::Omitted, prompt = in_code_page(args[1].text),
                 asks = args[2].form == Expr::Omitted,
                 variables = compile_variables(context, std::span(args).subspan(3)),
                 whole_line = statement.kind == Statement::LineInput](Locals locals) {
    std::vector<ResolvedVariable> found;
    found.reserve(variables.size());
    for (const VariableClosure& variable : variables) found.push_back(variable(locals));
    const std::vector<qb::VariableRef> places(found.begin(), found.end());
    if (!whole_line) return qb::detail::input({prompt, asks, stays}, places.data(), places.size());
    stays ? qb::LINE_INPUT(qb::SEMI, prompt, places[0]) : qb::LINE_INPUT(prompt, places[0]);
  });
}

Action compile_input_file(const Context& context, const Statement& statement) {
  return action(
      [file = NumberClosure(context, statement.args[0]),
       variables = compile_variables(context, std::span(statement.args).subspan(1))](Locals locals) {
        const qb::detail::FileInput input = qb::INPUT_FILE(file(locals));
        for (const VariableClosure& variable : variables) input >> variable(locals);
      });
}

Action compile_field(const Context& context, const Statement& statement) {
  const auto& args = statement.args;
  std::vector<std::pair<NumberClosure, VariableClosure>> fields;
  for (std::size_t i = 1; i < args.size(); i += 2)
    fields.emplace_back(NumberClosure(context, args[i]), VariableClosure(context, args[i + 1]));
  return action([file = NumberClosure(context, args[0]), fields = std::move(fields)](Locals locals) {
    const qb::Number number = file(locals);
    if (fields.empty()) qb::LOF(number);  // only checks the file
    std::vector<std::pair<qb::Number, ResolvedVariable>> found;
    found.reserve(fields.size());
    for (const auto& [width, variable] : fields) found.push_back({width(locals), variable(locals)});
    int offset = 0;
    for (const auto& [width, variable] : found)
      offset = qb::detail::field(number, offset, width, at<qb::String>(variable.location.require()));
  });
}

}  // namespace retrace::interpreter

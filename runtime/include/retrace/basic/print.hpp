// PRINT, LPRINT and WRITE.
//
//   PRINT                          PRINT;
//   PRINT a; b, c;                 PRINT << a << b << COMMA << c << SEMI;
//   PRINT TAB(9); a; SPC(2); b     PRINT << TAB(9) << a << SPC(2) << b;
//   PRINT USING "##.#"; a          PRINT.USING("##.#") << a;
//   PRINT #1, a; USING "##"; b     PRINT(1) << a << USING("##") << b;
//   LPRINT a                       LPRINT << a;
//   WRITE #1, a, b                 WRITE(1) << a << b;
#pragma once

#include <retrace/basic/string.hpp>

namespace qb {

struct Comma {};
struct Semicolon {};
inline constexpr Comma COMMA;     // to the next print zone
inline constexpr Semicolon SEMI;  // at the end: stay on this line

namespace detail {

class AnyArray;

struct Tab {
  Number column;
};
struct Spaces {
  Number count;
};
struct Using {
  Text format;
};

/// One PRINT statement. Items appear as they come; the line ends with the C++ statement,
/// unless an error has cut it short.
class PrintStatement {
 public:
  enum Target { screen, printer };

  explicit PrintStatement(Target target);
  PrintStatement(const PrintStatement&) = delete;
  PrintStatement& operator=(const PrintStatement&) = delete;
  ~PrintStatement() noexcept(false);

  PrintStatement& operator()() { return *this; }
  PrintStatement& operator()(Number file);
  PrintStatement& USING(Text format);
  RETRACE_SLIP("write PRINT << text << number; PRINT(n) is PRINT #n")
  PrintStatement& operator()(Text, ...);
  RETRACE_SLIP("write PRINT << a << b; PRINT(n) is PRINT #n")
  PrintStatement& operator()(Number, Number, ...);
  RETRACE_SLIP("write PRINT.USING(format) << a << b")
  PrintStatement& USING(...);

  PrintStatement& operator<<(Number number);
  PrintStatement& operator<<(Text text);
  PrintStatement& operator<<(Comma);
  PrintStatement& operator<<(Semicolon);
  PrintStatement& operator<<(Tab tab);
  PrintStatement& operator<<(Spaces spaces);
  PrintStatement& operator<<(Using item) { return USING(item.format); }
  template <class Result>
  RETRACE_UNCALLED PrintStatement& operator<<(Result (&)());
  RETRACE_SLIP("PRINT takes an array's elements one by one") PrintStatement& operator<<(const AnyArray&);

 private:
  int exceptions_;
  bool ends_line_ = true;
};

/// One WRITE statement. As with PRINT, the line ends with the C++ statement.
class WriteStatement {
 public:
  WriteStatement();
  WriteStatement(const WriteStatement&) = delete;
  WriteStatement& operator=(const WriteStatement&) = delete;
  ~WriteStatement() noexcept(false);

  WriteStatement& operator()() { return *this; }
  WriteStatement& operator()(Number file);
  RETRACE_SLIP("write WRITE << text << number; WRITE(n) is WRITE #n")
  WriteStatement& operator()(Text, ...);

  WriteStatement& operator<<(Number number);
  WriteStatement& operator<<(Text text);

 private:
  void separate();

  int exceptions_;
  bool first_item_ = true;
};

}  // namespace detail

inline detail::Tab TAB(Number column) { return {column}; }    // TAB(column)
inline detail::Spaces SPC(Number count) { return {count}; }   // SPC(count)
inline detail::Using USING(Text format) { return {format}; }  // USING format$; after other items

inline detail::PrintStatement PRINT() { return detail::PrintStatement(detail::PrintStatement::screen); }
inline detail::PrintStatement LPRINT() { return detail::PrintStatement(detail::PrintStatement::printer); }
inline detail::WriteStatement WRITE() { return {}; }

Integer LPOS(Number printer);     // LPOS(n)
void WIDTH_LPRINT(Number width);  // WIDTH LPRINT width

}  // namespace qb

// The bare keyword calls the function of the same name.
#define PRINT PRINT()
#define LPRINT LPRINT()
#define WRITE WRITE()

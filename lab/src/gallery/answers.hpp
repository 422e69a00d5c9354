// What someone who has never seen a program might type into it. All answers are scripts as for --keys.
#pragma once

#include <retrace/language/program.hpp>

namespace retrace::lab {

class Answers {
 public:
  static constexpr int variants = 3;

  // Each variant chooses other numbers and other items of a menu.
  Answers(const language::Program& program, int variant);

  // `printed` is what has come since the last answer. Without a statement, one number is taken to be wanted.
  std::string line_for(std::string_view printed, const language::Statement* input);
  std::string key_for(std::string_view printed);

 private:
  std::string number_for(const std::string& prompt);
  std::string next_key();

  int variant_;
  std::vector<std::string> keys_;
  int numbers_given_ = 0, keys_given_ = 0;
  std::string last_prompt_;
  int repeats_ = 0;  // of that prompt, which probably means that it refused the answers
};

}  // namespace retrace::lab

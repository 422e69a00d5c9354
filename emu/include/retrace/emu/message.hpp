// What the user is told. The command shows its advice as an option, and a web page as a button.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace retrace {

// Something about the run that the user could change.
struct Advice {
  enum Kind {
    adapter,        // the value is the card's name
    cures,          // the value is the list of all that should be on
    cpu,            // the value is its name; without one, any other than the present one
    faster_cpu,     // any that is faster
    keys,           // for a run in which nobody types
    files,          // the value is the DOS folder that something is missing from
    place_to_read,  // for a file that another has stood in for
    place_to_write  // for a file whose drive or folder is not there
  };

  // In the command's words, such as "--adapter vga".
  std::string as_option() const;

  Kind kind;
  std::string value{};
};

// It reads as `text`, then the advice, then `rest`. All are UTF-8.
struct Message {
  Message(const char* words = "") : text(words) {}
  Message(std::string words) : text(std::move(words)) {}
  Message(std::string before, Advice advised, std::string after = "")
      : text(std::move(before)), advice(std::move(advised)), rest(std::move(after)) {}

  // In the command's words.
  std::string str() const { return advice ? text + advice->as_option() + rest : text; }

  std::string text;
  std::optional<Advice> advice;
  std::string rest;
};

}  // namespace retrace

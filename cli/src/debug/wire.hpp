// The Debug Adapter Protocol's messages, on standard input and output.
#pragma once

#include <functional>
#include <memory>
#include <nlohmann/json.hpp>

namespace retrace::cli {

using Json = nlohmann::json;

class Wire {
 public:
  // Gives the response's body. What it throws becomes an error response.
  using Handler = std::function<Json(const std::string& command, const Json& arguments)>;

  // A handler throws this to have its request answered later, by `answer_postponed`.
  struct Postponed {};

  // It reads on a thread of its own.
  Wire();

  // Answers the next request, if one has come. With `wait`, it waits for one or for the end of the input.
  bool answer(const Handler& handler, bool wait = false);
  // With an empty complaint, it has succeeded. Only the first call counts.
  void answer_postponed(const std::string& complaint);
  void event(const std::string& name, Json body = Json::object());
  bool is_closed() const;

 private:
  struct Inbox;

  void send(Json message);
  void respond(Json response, const std::string& complaint);

  std::shared_ptr<Inbox> inbox_;
  std::optional<Json> postponed_;
  int sequence_ = 0;
};

}  // namespace retrace::cli

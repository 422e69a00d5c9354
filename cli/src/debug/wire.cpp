#include "debug/wire.hpp"

#include <fmt/format.h>

#include <charconv>
#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <retrace/language/words.hpp>
#include <thread>

namespace retrace::cli {
namespace {

// A message whose header gives no usable length has an empty body, and so gets an error.
std::optional<std::string> read_body(std::istream& input) {
  constexpr std::size_t longest = 16 << 20;
  constexpr std::string_view field = "CONTENT-LENGTH:";
  std::size_t length = 0;
  bool has_header = false;
  for (std::string line; std::getline(input, line);) {
    if (line.ends_with('\r')) line.pop_back();
    if (line.empty() && has_header) {
      std::string body(length <= longest ? length : 0, '\0');
      if (!input.read(body.data(), std::ssize(body))) break;
      return body;
    }
    has_header |= !line.empty();
    // The field may follow the rest of a message that was longer than it said.
    if (const std::size_t at = language::to_upper(line).rfind(field); at != line.npos) {
      const std::string_view digits = language::trim(std::string_view(line).substr(at + field.size()));
      std::from_chars(digits.data(), digits.data() + digits.size(), length);
    }
  }
  return std::nullopt;
}

}  // namespace

struct Wire::Inbox {
  std::mutex mutex;
  std::condition_variable filled;
  std::deque<std::string> bodies;
  bool has_ended = false;
};

// Nothing can wake a thread that reads, so it is left to end with the process.
Wire::Wire() : inbox_(std::make_shared<Inbox>()) {
  std::cin.tie(nullptr);
  std::thread([inbox = inbox_] {
    for (bool goes_on = true; goes_on; inbox->filled.notify_one()) {
      std::optional<std::string> body = read_body(std::cin);
      const std::lock_guard lock(inbox->mutex);
      goes_on = body.has_value();
      inbox->has_ended = !goes_on;
      if (body) inbox->bodies.push_back(std::move(*body));
    }
  }).detach();
}

bool Wire::is_closed() const {
  const std::lock_guard lock(inbox_->mutex);
  return inbox_->has_ended && inbox_->bodies.empty();
}

bool Wire::answer(const Handler& handler, bool wait) {
  std::unique_lock lock(inbox_->mutex);
  if (wait) inbox_->filled.wait(lock, [this] { return inbox_->has_ended || !inbox_->bodies.empty(); });
  if (inbox_->bodies.empty()) return false;
  const std::string body = std::move(inbox_->bodies.front());
  inbox_->bodies.pop_front();
  lock.unlock();

  Json response{{"type", "response"}, {"request_seq", 0}, {"command", ""}};
  try {
    Json request = Json::parse(body);
    response["request_seq"] = request.at("seq").get<std::int64_t>();
    const auto command = request.at("command").get<std::string>();
    response["command"] = command;
    Json& arguments = request["arguments"];
    if (arguments.is_null()) arguments = Json::object();
    if (Json result = handler(command, arguments); !result.is_null()) response["body"] = std::move(result);
    respond(std::move(response), "");
  } catch (const Postponed&) {
    postponed_ = std::move(response);
  } catch (const Json::exception& error) {
    respond(std::move(response), fmt::format("The request is not as the protocol has it: {}", error.what()));
  } catch (const std::runtime_error& error) {
    respond(std::move(response), error.what());
  }
  return true;
}

void Wire::answer_postponed(const std::string& complaint) {
  if (auto response = std::exchange(postponed_, std::nullopt)) respond(std::move(*response), complaint);
}

void Wire::respond(Json response, const std::string& complaint) {
  response["success"] = complaint.empty();
  if (!complaint.empty()) response["message"] = complaint;
  send(std::move(response));
}

void Wire::event(const std::string& name, Json body) {
  send({{"type", "event"}, {"event", name}, {"body", std::move(body)}});
}

// If the editor has gone, so has the input, and that ends the session.
void Wire::send(Json message) {
  message["seq"] = ++sequence_;
  const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::cout << "Content-Length: " << body.size() << "\r\n\r\n" << body << std::flush;
}

}  // namespace retrace::cli

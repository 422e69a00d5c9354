#include "page.hpp"

namespace retrace::web {
namespace {

// Empty for advice that cannot be followed in a page, which has no folders to mount.
std::string name_of(Advice::Kind kind) {
  switch (kind) {
    case Advice::adapter: return "adapter";
    case Advice::cures: return "cures";
    case Advice::cpu: return "cpu";
    case Advice::faster_cpu: return "faster_cpu";
    case Advice::keys: return "keys";
    case Advice::files: return "files";
    case Advice::place_to_read:
    case Advice::place_to_write: break;
  }
  return {};
}

}  // namespace

val to_script(const Message& message) {
  val converted = val::object();
  converted.set("message", message.text);
  if (!message.advice || name_of(message.advice->kind).empty()) return converted;
  val advice = val::object();
  advice.set("kind", name_of(message.advice->kind));
  advice.set("value", message.advice->value);
  converted.set("advice", advice);
  converted.set("rest", message.rest);
  return converted;
}

}  // namespace retrace::web

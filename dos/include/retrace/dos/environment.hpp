// DOS's environment. Nothing of the host's shows in it unasked, since that may hold secrets.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace retrace::dos {

class Environment {
 public:
  /// Each of the added settings is NAME=value, in UTF-8.
  explicit Environment(std::span<const std::string> added);

  /// Each is NAME=value.
  const std::vector<std::string>& settings() const { return settings_; }
  /// The name must be in capitals to be found.
  std::string_view value_of(std::string_view name) const;
  /// An empty value removes the setting.
  void set(std::string_view name, std::string_view value);
  bool has_room_for(std::size_t bytes) const { return size() + bytes < limit_; }

 private:
  std::size_t size() const;

  // These are what MS-DOS 5's setup leaves.
  std::vector<std::string> settings_{"COMSPEC=C:\\COMMAND.COM", "PROMPT=$p$g", "PATH=C:\\DOS"};
  std::size_t limit_;
};

}  // namespace retrace::dos

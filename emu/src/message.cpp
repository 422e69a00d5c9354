#include <retrace/emu/message.hpp>

namespace retrace {

std::string Advice::as_option() const {
  switch (kind) {
    case adapter: return "--adapter " + value;
    case cures: return "--cure " + value;
    case cpu: return value.empty() ? "--cpu" : "--cpu " + value;
    case faster_cpu: return "a faster --cpu";
    case keys: return "--keys";
    case files:
      return "Say where it is: --drive DIR is the whole disk, and --mount '" + value + "=DIR' one folder";
    case place_to_read: return "; --drive or --mount says where files are";
    case place_to_write: return "; --mount says where such files belong";
  }
  return {};
}

}  // namespace retrace

#include <retrace/dos/printer.hpp>

namespace retrace::dos {

void Printer::load_paper() {
  if (position_) return;
  constexpr std::string_view name = "C:\\PRINTER.TXT";
  paper_ = DiskFile(drive_, drive_.checked(name, drive_.to_write(name)), DiskFile::Use::extend);
  position_ = paper_.size();
}

void Printer::print(std::string_view bytes) {
  load_paper();
  paper_.write(*position_, bytes);
  *position_ += std::ssize(bytes);
}

}  // namespace retrace::dos

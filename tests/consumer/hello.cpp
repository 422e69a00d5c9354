#include <retrace/basic.hpp>
using namespace qb;

namespace program {
void main() {
  SCREEN(7);
  CIRCLE({160, 100}, 50, 4);
  PAINT({160, 100}, 4);
  PRINT << "colour" << POINT(160, 100);
}
}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }

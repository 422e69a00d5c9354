// Prints the random program of a seed, to ask QBasic about or to look at when a test fails.
#include <cstdio>
#include <string>

#include "two_ways/random_program.hpp"

int main(int argc, char** argv) {
  if (argc != 2 && argc != 3) {
    std::fputs("usage: random-program SEED [0: errors are resumed | 1: handled at a label | 2: untrapped]\n",
               stderr);
    return 2;
  }
  const auto errors = static_cast<test::Errors>(argc == 3 ? std::stoi(argv[2]) : 0);
  std::fputs(test::random_program(std::stoi(argv[1]), errors).c_str(), stdout);
}

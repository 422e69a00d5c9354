// What `retrace lab` runs.
#include <retrace/lab/command.hpp>

int main(int argc, char** argv) { return retrace::lab::command(argc, argv); }

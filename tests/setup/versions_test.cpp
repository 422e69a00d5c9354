// scripts/setup, on a PATH where apt and the tools are only pretended.
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

struct PretendSystem : test::Shell {
  PretendSystem() {
    pretend("apt-get", "echo \"$*\" >>apt.log");
    pretend("dpkg-query", "exit 1");
    pretend("sudo", "exec \"$@\"");
    REQUIRE(run("for tool in bash dirname env grep sed sort; do ln -s $(command -v $tool) bin/; done") == 0);
  }

  void pretend(const std::string& tool, const std::string& script) const {
    write_script("bin/" + tool, script);
  }

  void offer(const std::string& cmake, const std::string& gcc) const {
    pretend("apt-cache", "case $2 in cmake) echo '  Candidate: " + cmake +
                             "';; *) echo '  Candidate: " + gcc + "';; esac");
  }

  int set_up(const std::string& compiler = "") {
    return run("PATH=$PWD/bin CXX=" + compiler + " '" RETRACE_SOURCE_DIR "/scripts/setup'");
  }

  bool installed() const { return read("apt.log").find("install") != std::string::npos; }
};

}  // namespace

TEST_CASE_METHOD(PretendSystem, "Ubuntu 22.04's CMake and g++ are named before anything is installed") {
  offer("3.22.1-1ubuntu1.22.04.2", "4:11.2.0-1ubuntu1");
  CHECK(set_up() == 1);
  CHECK_CONTAINS(err, "CMake 3.22.1 is too old: Retrace needs 3.25");
  CHECK_CONTAINS(err, "g++ 11.2.0 is too old: Retrace needs 12");
  CHECK_FALSE(installed());
}

TEST_CASE_METHOD(PretendSystem, "packages that are new enough are installed") {
  offer(GENERATE("3.25.1-1", "4.1.0-1"), "4:12.2.0-3");
  CHECK(set_up() == 0);
  CHECK(installed());
}

TEST_CASE_METHOD(PretendSystem, "tools at hand count, whatever apt offers") {
  offer("3.22.1-1", "4:11.2.0-1");
  const auto [cmake, macros, complaint] = GENERATE(table<std::string, std::string, std::string>({
      {"3.25.0", "__clang_major__ 12", ""},
      {"3.25.0", "14 4", ""},
      {"3.9.6", "14 4", "CMake 3.9.6 is too old"},
      {"3.25.0", "__clang_major__ 9", "g++ 9 is too old"},
      {"3.25.0", "13 4", "clang 13 is too old"},
  }));
  pretend("cmake", "echo cmake version " + cmake);
  pretend("mine", "echo " + macros);
  CHECK(set_up("mine") == (complaint.empty() ? 0 : 1));
  CHECK_CONTAINS(err, complaint);
  CHECK(installed() == complaint.empty());
}

TEST_CASE_METHOD(PretendSystem, "a compiler that is not there is named") {
  offer("3.25.1-1", "4:12.2.0-3");
  CHECK(set_up("g++-99") == 1);
  CHECK_CONTAINS(err, "g++-99");
  CHECK_FALSE(installed());
}

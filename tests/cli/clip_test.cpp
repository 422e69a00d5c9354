// What a run does about an ffmpeg that is missing or fails. tests/video/ looks at real clips.
#include "cli/folder.hpp"

using test::Folder;

TEST_CASE("a missing ffmpeg is said before the run") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  CHECK(folder.run("PATH='" RETRACE_BIN_DIR "' retrace run a.bas --headless --record a.MP4") == 2);
  CHECK_CONTAINS(folder.err, "apt install ffmpeg");
  CHECK(folder.out.empty());
  CHECK(folder.files_in(".") == 1);
  CHECK(folder.retrace("run a.bas --headless --record a.avi") == 2);
  CHECK_CONTAINS(folder.err, ".webm");
}

TEST_CASE("a failing ffmpeg is reported, and costs nothing but its clip") {
  Folder folder;
  folder.write("a.bas", "SLEEP 3\nPRINT \"end\"\n");
  folder.write("a.webm", "old");
  const auto [script, cause] = GENERATE(table<std::string, std::string>({
      {"#!/bin/sh\necho Unknown encoder >&2; exit 1", "Unknown encoder"},
      {"#!/bin/sh\ncat >/dev/null; echo Disk full >&2; exit 1", "Disk full"},
      {"#!/bin/sh\nhead -c 9000 >/dev/null; kill -KILL $$", "Killed"},
      {"#!/bin/sh\ncat >/dev/null", "ffmpeg failed"},
      {"#!/nowhere\n", "cannot start"},
  }));
  folder.write("bin/ffmpeg", script);
  CHECK(folder.run(
            "chmod +x bin/ffmpeg; PATH=bin:$PATH retrace run a.bas --headless --record a.webm --wav a.wav") ==
        1);
  CHECK_CONTAINS(folder.err, "cannot write a.webm");
  CHECK_CONTAINS(folder.err, cause);
  CHECK(folder.out == "end\n");
  CHECK(folder.read("a.webm") == "old");
  CHECK(folder.read("a.wav").size() > 250'000);
  CHECK(folder.files_in(".") == 4);
}

TEST_CASE("Ctrl+C waits for a slow ffmpeg") {
  Folder folder;
  folder.write("a.bas", "DO: LOOP\n");
  folder.write_script("bin/ffmpeg",
                      "for last; do :; done; sleep .5; kill -INT $PPID; sleep 3; cat >\"${last#file:}\"");
  CHECK(folder.retrace("run a.bas --headless --record a.mp4", "PATH=bin:$PATH") == 0);
  CHECK(folder.read("a.mp4").size() > 10'000);
}

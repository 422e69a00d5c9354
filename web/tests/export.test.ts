// `retrace export`, and its page in Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { commandPath, enginePath, inProject, playerPath } from "../tools/places.ts";
import { showsColour } from "./browser.ts";
import {
  blue,
  choose,
  downloaded,
  fill,
  folderWith,
  green,
  isSaved,
  passes,
  press,
  red,
  seeing,
  visit,
} from "./user.ts";

function folderOf(files: Record<string, string>) {
  const cwd = folderWith(files);
  return {
    path: (name: string) => join(cwd, name),
    open: (name: string) => visit(pathToFileURL(join(cwd, name)).href),
    export: (...words: string[]) => spawnSync(commandPath, ["export", ...words], { cwd, encoding: "utf8" }),
  };
}

const packed = (listing: string) => [...listing.matchAll(/^ +\d+ {2}(.*)$/gm)].map(([, name]) => name);

test("the page holds the files that the program names, and plays from a file and in a frame", async () => {
  const folder = folderOf({
    "game/GAME.BAS": `'$INCLUDE: '..\\MODE.BI'\nOPEN "MAPS\\LEVEL" + "2" + ".MAP" FOR INPUT AS 1: INPUT #1, c
LINE (0, 0)-(319, 199), c, BF: a$ = INPUT$(1): CHAIN "FINALE"`,
    "MODE.BI": "SCREEN 7",
    "game/finale.bas": `READ f$: OPEN f$ FOR INPUT AS 2: INPUT #2, c: LINE (0, 0)-(319, 199), c, BF\nDATA "last.txt"`,
    "game/LAST.TXT": "2",
    "game/maps/level2.map": "4",
    "game/maps/notes.txt": "private",
    "game/diary.txt": "private",
    "game/art/a.pcx": "",
    "game/art/.hidden": "",
    "frame.html": `<iframe src="game.html" sandbox="allow-scripts" width="640" height="520"></iframe>`,
  });
  const { stdout, stderr } = folder.export("game/GAME.BAS", "-o", "game.html", "--add", "game/art", "--cpu", "386");
  assert.deepEqual(
    packed(stdout),
    ["GAME.BAS", "LAST.TXT", "MODE.BI", "art/a.pcx", "finale.bas", "maps/level2.map"],
    stderr,
  );
  const page = await folder.open("game.html");
  await showsColour(page, "aa0000");
  await page.keyboard.press("Space");
  await showsColour(page, "00aa00");
  const [, frame] = (await folder.open("frame.html")).frames();
  assert.ok(frame);
  await showsColour(frame, "aa0000");
});

test("saves are kept in the browser, and one menu downloads, restores and deletes them", async () => {
  const folder = folderOf({
    "GAME.BAS": `SCREEN 7: OPEN "SAVES\\COLOUR.TXT" FOR INPUT AS 1: INPUT #1, c: CLOSE: ${fill("c")}
c = VAL(INPUT$(1)): OPEN "SAVES\\COLOUR.TXT" FOR OUTPUT AS 1: PRINT #1, c
FOR i = 10 TO 29: OPEN "F" + MID$(STR$(i), 2) FOR OUTPUT AS 2: CLOSE 2: NEXT`,
    "SAVES/COLOUR.TXT": "1",
  });
  assert.equal(folder.export("GAME.BAS", "-o", "game.html").status, 0);
  const page = await folder.open("game.html");
  await showsColour(page, blue);
  const size = await page.locator("canvas").boundingBox();
  await page.keyboard.press("2");
  await seeing(page, ".status", "has ended");
  assert.deepEqual(await page.locator("canvas").boundingBox(), size);
  await isSaved(page);
  await page.reload();
  await showsColour(page, green);
  await press(page, "Saves");
  const saves = await downloaded(page, "Download all");

  const elsewhere = await folder.open("game.html");
  await showsColour(elsewhere, blue);
  const restorations = [
    [{ "saves.zip": saves }, green],
    [{ "COLOUR.TXT": "4" }, red],
  ] as const;
  for (const [files, colour] of restorations) {
    await press(elsewhere, "Saves");
    await choose(elsewhere, files, "Restore…");
    await press(elsewhere, "Add");
    await showsColour(elsewhere, colour);
  }
  await press(elsewhere, "Saves");
  await press(elsewhere, "Delete all");
  await showsColour(elsewhere, blue);
  await press(elsewhere, "Saves");
  await press(elsewhere, "Put back");
  await showsColour(elsewhere, red);
});

test("an empty folder that the game saves into is on the page's drive", async () => {
  const folder = folderOf({ "A.BAS": `OPEN "SAVES\\" + INPUT$(1) FOR OUTPUT AS 1`, "SAVES/": "" });
  assert.equal(folder.export("A.BAS").status, 0);
  const page = await folder.open("A.html");
  await passes(page, 0);
  await page.keyboard.press("X");
  await seeing(page, ".status", "has ended");
  await press(page, "Saves");
  assert.deepEqual(await page.locator("dialog .rows span").allTextContents(), ["SAVES/X"]);
});

test("an exported page's advice is a button too", async () => {
  const folder = folderOf({ "A.BAS": `SCREEN 13: ${fill(2)}` });
  assert.equal(folder.export("A.BAS", "--adapter", "ega").status, 0);
  const page = await folder.open("A.html");
  await press(page, "a VGA");
  await showsColour(page, green);
});

test("a page says so when no computer could keep up", async () => {
  const folder = folderOf({ "A.BAS": readFileSync(inProject("tests/workloads/machine-code/loop.bas"), "utf8") });
  assert.equal(folder.export("A.BAS", "--cpu", "1000000").status, 0);
  await seeing(await folder.open("A.html"), "#problems", "This computer cannot keep up");
});

test("a program's text, names and options stay data", async () => {
  const attack = `<!--<script></script><img src=x onerror="document.title='taken'">`;
  const name = `<img src=x onerror=alert(1)>"DATA"$&.bas`;
  const folder = folderOf({ [name]: `ERROR 5 ' ${attack}` });
  assert.equal(folder.export(name, "-o", "a.html", "--keys", attack).status, 0);
  const page = await folder.open("a.html");
  await page.locator("#problems", { hasText: attack }).waitFor();
  assert.equal(await page.title(), name.replace(".bas", ""));
  assert.equal(await page.locator("img").count(), 0);
});

test("a bad export says why, and harms nothing", () => {
  const folder = folderOf({
    "A.BAS": `OPEN "HELP.HTM" FOR INPUT AS 1`,
    "HELP.HTM": "help",
    "BAD.BAS": "NEXT",
    big: "",
  });
  truncateSync(folder.path("big"), 33 << 20);
  const refusals: [string[], RegExp][] = [
    [["A.BAS", "-o", "A.BAS"], /would overwrite the source/],
    [["A.BAS", "-o", "HELP.HTM"], /would overwrite one of the program's files/],
    [["A.BAS", "--add", "big"], /big .*over 32 MB/],
    [["A.BAS", "--add", "absent"], /absent/],
    [["A.BAS", "--cpu", "z80"], /--cpu.*z80/],
    [["BAD.BAS", "-o", "A.html"], /BAD.BAS:1/],
  ];
  for (const [words, cause] of refusals) {
    const { status, stderr } = folder.export(...words);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  assert.equal(readFileSync(folder.path("HELP.HTM"), "utf8"), "help");
  assert.ok(!existsSync(folder.path("A.html")));
});

test("a page is not packed into its successor", () => {
  const folder = folderOf({ "A.BAS": "END" });
  for (let time = 0; time < 2; ++time) assert.deepEqual(packed(folder.export("A.BAS", "--add", ".").stdout), ["A.BAS"]);
});

test("an installation has the player, and one without it says how to get it", () => {
  const folder = folderOf({ "A.BAS": "END" });
  execFileSync("cmake", ["--install", inProject("build"), "--prefix", folder.path("usr")]);
  const installed = () =>
    spawnSync(folder.path("usr/bin/retrace"), ["export", "A.BAS"], { cwd: folder.path("."), encoding: "utf8" });
  assert.deepEqual(packed(installed().stdout), ["A.BAS"]);
  rmSync(folder.path("usr/share/retrace/player.html"));
  assert.match(installed().stderr, /scripts\/web --build/);
});

test("the player is under 1.2 MB gzipped, and lacks what only the playground needs", () => {
  assert.ok(gzipSync(readFileSync(playerPath)).length < 1_200_000);
  // These are words of the porter, the lab and the X-ray.
  for (const words of ["#include <retrace/basic.hpp>", "loops a second", "in memory"]) {
    assert.ok(readFileSync(enginePath("playground", ".wasm")).includes(words), words);
    assert.ok(!readFileSync(enginePath("player", ".wasm")).includes(words), words);
  }
});

const cppGame = `#include <retrace/basic.hpp>
#include <vector>
using namespace qb;
struct Key { Key() { SLEEP(); } };
void play() {
  Integer colour;
  OPEN("COLOUR.DAT", FOR_INPUT, 1);
  INPUT_FILE(1) >> colour;
  SCREEN(7);
  LINE({0, 0}, {319, 199}, colour, BF);
  const std::vector<Key> waits(1);
  LINE({0, 0}, {319, 199}, 2, BF);
}
int main(int argc, char** argv) { return run(argc, argv, play, {.cpu = "386"}); }`;

async function playsCppGame(page: Page): Promise<void> {
  await showsColour(page, red);
  await page.keyboard.press("Space");
  await showsColour(page, green);
}

test("C++ becomes one page with the same player, and without its source", async () => {
  const folder = folderOf({ "game.cpp": cppGame, "COLOUR.DAT": "4", "diary.txt": "private" });
  const { stdout, stderr } = folder.export("game.cpp");
  assert.deepEqual(packed(stdout), ["COLOUR.DAT"], stderr);
  await playsCppGame(await folder.open("game.html"));
});

test("a CMake project gets that page through Emscripten's toolchain file", async () => {
  const folder = folderOf({
    "game.cpp": cppGame,
    "COLOUR.DAT": "4",
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)\nproject(game CXX)\nfind_package(retrace REQUIRED)
add_executable(game game.cpp)\ntarget_link_libraries(game PRIVATE retrace::retrace)\nretrace_add_page(game ADD COLOUR.DAT)`,
  });
  const run = (command: string, ...words: string[]) => execFileSync(command, words, { cwd: folder.path(".") });
  run("cmake", "--install", inProject("build"), "--component", "Unspecified", "--prefix", "prefix");
  run("emcmake", "cmake", "-B", "build", "-G", "Ninja", `-Dretrace_DIR=${folder.path("prefix/lib/cmake/retrace")}`);
  run("cmake", "--build", "build");
  await playsCppGame(await folder.open("build/game.html"));
});

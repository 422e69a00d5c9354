// Files go where the user means.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { zip } from "../src/drive/zip.ts";
import { inProject, siteFolder } from "../tools/places.ts";
import { showsColour } from "./browser.ts";
import {
  blue,
  type Contents,
  choose,
  driveOf,
  drop,
  fill,
  green,
  isSaved,
  openTab,
  press,
  quietLesson,
  red,
  seeing,
  site,
  textOf,
  visit,
} from "./user.ts";

const zipOf = (files: Contents): Promise<Uint8Array> =>
  zip(new Map(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)])));

const places = { "a web host": site, "a file": pathToFileURL(join(siteFolder, "index.html")).href };

for (const [place, address] of Object.entries(places)) {
  test(`from ${place}, the page takes a dropped file, zip or folder, and keeps what the program writes`, async () => {
    const page = await visit(address + quietLesson);
    await seeing(page, ".cm-line", "Lesson 12");
    await drop(page, { "ONE.BAS": `SCREEN 7: ${fill(1)}` });
    await showsColour(page, blue);
    await drop(page, { "two.zip": await zipOf({ "TWO.BAS": `SCREEN 7: ${fill(2)}` }) });
    await showsColour(page, green);
    await drop(page, {
      "GAME/GAME.BAS": Buffer.from(
        `' \xC9\xCD\xBB\r\n'$INCLUDE: 'SET.BI'\r\nOPEN "DATA\\COLOUR.TXT" FOR INPUT AS 1: INPUT #1, c\r\n${fill("c")}\r\n` +
          `OPEN "SAVES\\RUNS.TXT" FOR APPEND AS 2: PRINT #2, "x";\r\n\x1A`,
        "latin1",
      ),
      "GAME/._GAME.BAS": new Uint8Array(4096),
      "GAME/set.bi": "SCREEN 7",
      "GAME/data/colour.txt": "4",
      "GAME/SAVES/": "",
    });
    for (const expected of ["x", "xx"]) {
      await showsColour(page, red);
      await seeing(page, ".cm-line", "╔═╗");
      await seeing(page, "#state", "Ended");
      assert.equal(await textOf(page, "SAVES/RUNS.TXT"), expected);
      await isSaved(page);
      await page.reload();
    }
  });
}

test("UTF-16 and binary saves open, and what is too large or damaged is refused", async () => {
  const page = await visit(quietLesson);
  const utf16 = Buffer.from(`\ufeffSCREEN 7: IF ASC("é") = 130 THEN ${fill(2)}`, "utf16le");
  await choose(page, { "old.zip": await zipOf({ "old/<b>.bas": utf16, "__MACOSX/a.bas": new Uint8Array(99) }) });
  await showsColour(page, green);
  await seeing(page, "#source-tab", "<b>.bas");
  const save = (extension: string): Buffer => readFileSync(inProject(`tests/language/saves/statements.${extension}`));
  await choose(page, { "SAVE.BAS": save("bin") });
  await seeing(page, ".cm-line", String(save("expected")).split("\n")[0] ?? "");
  await choose(page, { "big.zip": await zipOf({ "A.BAS": new Uint8Array(33 << 20) }) });
  await seeing(page, "#notice", "big.zip cannot be unpacked: it holds more than 32 MB");
  await choose(page, { "bad.zip": "PK and no more" });
  await seeing(page, "#notice", "bad.zip cannot be unpacked");
  await seeing(page, "#source-tab", "SAVE.BAS");
});

test("what is no program is named, and is added only if the user says so", async () => {
  const page = await visit(quietLesson);
  const strangers: [Contents, RegExp][] = [
    [{ "holiday.png": "x" }, /holiday.png is a picture, not a BASIC program/],
    [{ "DOOM.EXE": "MZ" }, /DOOM.EXE is a compiled program/],
    [{ "photos.zip": await zipOf({ "a.jpg": "x" }) }, /no BASIC program .* in photos/],
  ];
  for (const [files, words] of strangers) {
    await choose(page, files);
    await seeing(page, "dialog", words);
    await press(page, "Cancel");
  }
  assert.deepEqual(await driveOf(page), ["12-repair.bas", "12-repaired.bas"]);
  assert.doesNotMatch(await page.innerText("#chooser"), /changed/);
});

test("added files join the running program's folder, in the spelling that it has", async () => {
  const page = await visit(quietLesson);
  const source = `SCREEN 7: OPEN "LEVELS\\TWO.MAP" FOR INPUT AS 1: INPUT #1, c: ${fill("c")}`;
  await choose(page, {
    "disk.zip": await zipOf({ "README.TXT": "", "SRC/GAME.BAS": source, "SRC/LEVELS/ONE.MAP": "1" }),
  });
  await seeing(page, "#problems", "File not found");
  await drop(page, { "levels/two.map": "2" });
  await press(page, "Add");
  await seeing(page, "#notice", "Added SRC/LEVELS/two.map");
  await press(page, "Run again");
  await showsColour(page, green);

  await choose(page, { "TWO (1).MAP": "4" }, "Add files…");
  await seeing(page, "dialog", "This replaces SRC/LEVELS/two.map");
  await press(page, "Add");
  await press(page, "Run again");
  await showsColour(page, red);
});

test("a folder stays when its last file is deleted", async () => {
  const page = await visit(quietLesson);
  const source = `SCREEN 7: k$ = INPUT$(1): OPEN "SAVES\\NEW.SAV" FOR OUTPUT AS 1: ${fill(2)}`;
  await choose(page, { "game.zip": await zipOf({ "GAME.BAS": source, "SAVES/OLD.SAV": "1" }) });
  await seeing(page, "#source-tab", "GAME.BAS");
  await openTab(page, "Files");
  await press(page, "Delete SAVES/OLD.SAV");
  await isSaved(page);
  await page.reload();
  await seeing(page, "#state", "Running");
  await page.keyboard.press("x");
  await showsColour(page, green);
  await seeing(page, "#state", "Ended");
  assert.deepEqual(await driveOf(page), ["GAME.BAS", "SAVES/", "SAVES/NEW.SAV"]);
});

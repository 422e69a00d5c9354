// The rules for drives, zips and links, with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { type Backups, listBackups, withBackup } from "../src/drive/backups.ts";
import { areSame, type Files, withFolders } from "../src/drive/files.ts";
import { merge } from "../src/drive/merge.ts";
import { unzip, zip } from "../src/drive/zip.ts";
import { readLink, writeLink } from "../src/playground/link.ts";

const driveOf = (texts: Record<string, string>): Files =>
  withFolders(new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)])));

const textsOf = (files: Files): Record<string, string> =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]));

const merged = (...[base, ours, theirs]: Record<string, string>[]): Record<string, string> =>
  textsOf(merge(driveOf(base ?? {}), driveOf(ours ?? {}), driveOf(theirs ?? {})).files);

test("a merge takes each side's changes, and a change wins over a deletion", () => {
  const base = { A: "0", B: "0", C: "0", D: "0", E: "0" };
  assert.deepEqual(merged(base, { A: "1", B: "0", C: "0", D: "1" }, { A: "0", B: "2", E: "2" }), {
    A: "1",
    B: "2",
    D: "1",
    E: "2",
  });
});

test("a merge knows that DOS ignores letter case, and that a name is a file's or a folder's", () => {
  assert.deepEqual(merged({}, { "MAPS/A.MAP": "1" }, { "maps/a.map": "2", "maps/b": "3" }), {
    "MAPS/": "",
    "MAPS/A.MAP": "1",
    "MAPS/A (2).MAP": "2",
    "MAPS/b": "3",
  });
  assert.deepEqual(merged({}, { X: "1" }, { "X/Y": "2" }), { "X (2)": "1", "X/": "", "X/Y": "2" });
  assert.deepEqual(merged({ a: "1" }, { a: "1" }, { A: "1" }), { A: "1" });
});

test("no merge loses anything that either side wrote", () => {
  let seed = 1;
  const random = (below: number): number => (seed = (seed * 48271) % 0x7fffffff) % below;
  const names = ["A", "a", "A (2)", "B.DAT", "D", "D/A", "d/a", "D/E/F"];
  // Each side is a drive that DOS could have made, so a new file takes the place of any that it would clash with.
  const edited = (texts: Record<string, string>): Record<string, string> => {
    const result = { ...texts };
    for (let edits = random(5); edits > 0; --edits) {
      const name = names[random(names.length)] as string;
      for (const other of Object.keys(result))
        if (other[0]?.toUpperCase() === name[0]?.toUpperCase() && other !== "A (2)") delete result[other];
      if (random(4) > 0) result[name] = `text ${seed}`;
    }
    return result;
  };
  let conflicts = 0;
  for (let round = 0; round < 3000; ++round) {
    const base = edited({});
    const sides = [edited(base), edited(base)];
    const result = merged(base, ...sides);
    const written = sides.flatMap(Object.values).filter((text) => !Object.values(base).includes(text));
    const about = JSON.stringify({ base, sides, result });
    for (const text of written) assert.ok(Object.values(result).includes(text), about);
    const dosNames = Object.keys(result).map((path) => path.toUpperCase().replace(/\/$/, ""));
    assert.equal(new Set(dosNames).size, dosNames.length, about);
    if (dosNames.some((name) => name.includes("(3)"))) ++conflicts;
  }
  assert.ok(conflicts > 0);
});

test("a game that saves at every run does not push out the original", () => {
  let backups: Backups = new Map();
  for (let time = 1; time <= 30; ++time)
    backups = withBackup(backups, { time, cause: "a run", files: driveOf({ SAVE: `${time}` }) });
  const kept = listBackups(backups).map(({ files }) => Number(textsOf(files).SAVE));
  assert.deepEqual(kept, [30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 1]);
});

const game = driveOf({ "GAME.BAS": 'PRINT "Hello, hello, hello, hello"\n', "DATA/A.DAT": "12345" });

const areEqual = (a: Files, b: Files): boolean =>
  a.size === b.size && [...a].every(([path, bytes]) => areSame(bytes, b.get(path)));

function* withOneBitFlipped(bytes: Uint8Array): Generator<Uint8Array> {
  for (let bit = 0; bit < 8 * bytes.length; ++bit)
    yield bytes.map((byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte));
}

test("a zip with any one bit wrong is refused, or gives the right files", async () => {
  const archive = await zip(game);
  assert.ok(areEqual((await unzip("A.ZIP", archive)) ?? new Map(), game));
  for (const damaged of withOneBitFlipped(archive)) {
    const files = await unzip("A.ZIP", damaged).catch((error: Error) => assert.match(error.message, /^A.ZIP /));
    assert.ok(!files || areEqual(files, game), `at byte ${damaged.findIndex((byte, i) => byte !== archive[i])}`);
  }
});

test("a link with any one bit wrong is refused, or gives the same project", async () => {
  const settings = { cpu: "386", adapter: "vga", cures: ["timer", "flip"], n: 8 };
  const { fragment } = await writeLink({
    id: "",
    title: "Ada",
    program: "GAME.BAS",
    settings,
    files: game,
    backups: new Map(),
  });
  const whole = await readLink(fragment);
  assert.deepEqual([whole.title, whole.settings, textsOf(whole.files)], ["Ada", settings, textsOf(game)]);
  for (const damaged of withOneBitFlipped(Buffer.from(fragment))) {
    const project = await readLink(String(damaged)).catch((error: Error) => assert.match(error.message, /^This link /));
    if (project) assert.deepEqual(project, whole);
  }
});

test("a link of format 1 with a wrong letter in a file is refused", async () => {
  const link = readFileSync(new URL("release-0.1/link.txt", import.meta.url), "utf8")
    .trim()
    .slice(1);
  await assert.rejects(readLink(link.replace("AAECAwQF", "AAECAwQG")), /This link is damaged/);
});

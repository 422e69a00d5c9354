// `retrace gallery`, its site in Chromium, and the playground's cards.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import type { Entry } from "../src/gallery/entry.ts";
import { commandPath, inProject } from "../tools/places.ts";
import { showsColour } from "./browser.ts";
import {
  type Contents,
  choose,
  drop,
  editor,
  fill,
  folderWith,
  green,
  press,
  quietLesson,
  red,
  seeing,
  visit,
} from "./user.ts";

const lines = (count: number): string => Array.from({ length: count }, (_, i) => `v${i} = ${i}`).join("\n");
const ball = `' Bouncing ball\n${lines(20)}\nSCREEN 7
DO: FOR x = 20 TO 300: CIRCLE (x, 100), 15, 14: WAIT &H3DA, 8, 8: WAIT &H3DA, 8: CIRCLE (x, 100), 15, 0: NEXT: LOOP`;
const markup = "<img src=x onerror=alert(1)>";

const programs: Contents = {
  "ASK.BAS": `' *** R E D   F I E L D ***\nINPUT "Instructions (Y/N)"; a$: IF a$ <> "N" THEN END
INPUT "Width, height"; w, h: OPEN "COLOUR.DAT" FOR INPUT AS 1: INPUT #1, c
SCREEN 7: ${fill("c")}: CIRCLE (20, 20), w, 1: SLEEP 1: SCREEN 0`,
  "COLOUR.DAT": "4",
  "DIARY.TXT": "private",
  "BALL.BAS": ball,
  "OLD/BALL2.BAS": `${ball}\n' again`,
  "FLASH.BAS": `SCREEN 7: ${fill(2)}: CIRCLE (9, 9), 9\nDO: c = 15 - c: PALETTE 2, c: SOUND 32767, 2: LOOP`,
  "LOST.BAS": 'OPEN "GONE.DAT" FOR INPUT AS 1',
  "BROKEN.BAS": "' secret\nWEND",
  "RACE.BAS": `t = TIMER: FOR i = 1 TO 1000: NEXT: s = 50 / (TIMER - t)\nSCREEN 7: ${fill(2)}: CIRCLE (9, 9), 9`,
  [`${markup}.BAS`]: "' A </script><b>bold</b> name\nPRINT 1",
  ".hidden/PRIVATE.BAS": "PRINT 1",
};

function galleryOf(files: Contents) {
  const disk = folderWith(files);
  const site = join(folderWith({}), "site");
  const make = (output = site) => spawnSync(commandPath, ["gallery", disk, "-o", output], { encoding: "utf8" });
  const { stdout, stderr, status } = make();
  assert.equal(status, 0, stderr);
  const entries = (): Entry[] => JSON.parse(readFileSync(join(site, "programs.json"), "utf8"));
  const entry = (path: string): Entry => entries().find((each) => each.path === path) ?? assert.fail(path);
  return { disk, site, stdout, make, entries, entry, index: pathToFileURL(join(site, "index.html")).href };
}

const textOfSite = (site: string): string =>
  [...readdirSync(join(site, "data")).map((name) => join("data", name)), "index.html"]
    .map((name) => readFileSync(join(site, name), "latin1"))
    .join();

const titles = (page: Page): Promise<string[]> => page.locator(".card strong").allTextContents();

test("each program gets its best picture, a title and a status", () => {
  const { disk, site, stdout, entries, entry } = galleryOf(programs);
  assert.match(stdout, /8 programs: 6 run, 1 stop with an error, 1 cannot start\.\n$/);
  assert.match(stdout, /1 {2}COLOUR\.DAT/);
  assert.deepEqual(
    [entry("ASK.BAS").title, entry("ASK.BAS").mode, entry("ASK.BAS").film],
    ["RED FIELD", "SCREEN 7", null],
  );
  const { data, width } = PNG.sync.read(readFileSync(join(site, entry("ASK.BAS").picture ?? "")));
  assert.equal(data.subarray(400 * width + 400).toString("hex", 0, 3), red);
  assert.ok(entries().find(({ path, similar_to }) => path.includes("BALL") && !similar_to)?.film);
  assert.equal(entries().filter(({ similar_to }) => similar_to?.includes("BALL")).length, 1);
  assert.deepEqual([entry("FLASH.BAS").flashes, entry("FLASH.BAS").film], [true, null]);
  assert.deepEqual([entry("RACE.BAS").status, entry("RACE.BAS").cpu !== null], ["runs", true]);
  assert.match(entry("LOST.BAS").message, /"File not found" in line 1 .* needs "GONE.DAT"/);
  assert.deepEqual(entries().at(-1)?.status, "refused");
  for (const secret of ["private", btoa("private"), "secret", "PRIVATE", disk])
    assert.ok(!textOfSite(site).includes(secret), secret);
});

test("a gallery replaces only an earlier gallery, and drops what is no longer on the disk", () => {
  const { disk, site, make } = galleryOf({ "A.BAS": "' first\nPRINT 1", "B.BAS": "' withdrawn\nPRINT 2" });
  writeFileSync(join(site, "data/notes.js"), "mine");
  rmSync(join(disk, "B.BAS"));
  assert.equal(make().status, 0);
  assert.ok(!textOfSite(site).includes("withdrawn") && existsSync(join(site, "data/notes.js")));
  for (const taken of [disk, folderWith({ "index.html": "mine" })])
    assert.match(make(taken).stderr, /name a new folder/);
  assert.deepEqual(readdirSync(disk), ["A.BAS"]);
});

test("the site opens as files, is searched, and plays a program with its files", async () => {
  const page = await visit(galleryOf(programs).index, { viewport: { width: 390, height: 760 } });
  assert.ok((await titles(page)).some((title) => title.includes("</script><b>")));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await page.fill("[name=search]", "ball");
  assert.deepEqual(await titles(page), ["Bouncing ball"]);
  await page.locator(".card img[src$='.gif']").waitFor();
  await page.fill("[name=search]", "red");
  await page.click(".card a");
  await page.locator("canvas").waitFor();
  await seeing(page, "h1", "RED FIELD");
  await page.waitForFunction(() => document.querySelector("canvas")?.dataset.seconds);
  await page.keyboard.type("N\n5,5\n");
  await showsColour(page, red);
  await page.selectOption("[aria-label=Speed]", "xt");
  await press(page, "Source");
  await seeing(page, "dialog pre", "COLOUR.DAT");
  await press(page, "Close");
  await press(page, "Edit in the playground");
  await editor(page).filter({ hasText: "COLOUR.DAT" }).waitFor();
  await page.goBack();
  await page.goBack();
  assert.deepEqual(await titles(page), ["RED FIELD"]);

  await page.fill("[name=search]", "flash");
  await page.click(".card a");
  await seeing(page, "dialog", "This program flashes.");
});

test("2,000 cards are searched without making them all", async () => {
  const { site, index, entry } = galleryOf({ "A.BAS": "PRINT 1" });
  const many = Array.from({ length: 2000 }, (_, i) => ({ ...entry("A.BAS"), path: `P${i}.BAS`, title: `Number ${i}` }));
  const html = readFileSync(join(site, "index.html"), "utf8");
  writeFileSync(
    join(site, "index.html"),
    html.replace(/\{"entries".*?\}(?=<\/script>)/, JSON.stringify({ title: "", entries: many })),
  );
  const page = await visit(index);
  assert.ok((await titles(page)).length < 200);
  await page.keyboard.press("End");
  await seeing(page, ".card strong", "Number 100");
  await page.fill("[name=search]", "p1999");
  assert.deepEqual(await titles(page), ["Number 1999"]);
});

test("many programs that are dropped on the playground get cards", async () => {
  const page = await visit(quietLesson);
  await drop(page, Object.fromEntries(Object.entries(programs).filter(([path]) => !path.startsWith("."))));
  await seeing(page, "#previews", "8 programs: 6 run, 1 stop with an error, 1 cannot start.");
  await seeing(page, ".card summary", "1 similar");
  await page.locator(".card", { hasText: "RACE.BAS" }).getByRole("button").click();
  await showsColour(page, green);
});

test("the playground opens PKZIP 1's zips and floppy images, and refuses a path that leads out", async () => {
  const page = await visit(quietLesson);
  const sample = (name: string): Buffer => readFileSync(inProject("tests/archives", name));
  await choose(page, { "old.zip": sample("old-methods.zip") });
  await showsColour(page, green);
  const floppy = Buffer.alloc(160 * 1024);
  sample("dos-1.img").copy(floppy);
  await choose(page, { "disk.img": floppy });
  await showsColour(page, red);
  await choose(page, {
    "out.zip": Buffer.from(sample("names.zip").toString("latin1").replaceAll("IN/", "../"), "latin1"),
  });
  await seeing(page, "#notice", /out.zip cannot be unpacked: .* leads out of the archive/);
});

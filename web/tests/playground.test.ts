// The playground, as a user meets it.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, afterEach, test } from "node:test";
import { zipSync } from "fflate";
import type { Page } from "playwright-core";
import { readExamples } from "../tools/examples.ts";
import { inProject } from "../tools/places.ts";
import { pictureOf, secondsShown, showsColour, startBrowser } from "./browser.ts";

const { browser, site, errors, visit, close } = await startBrowser();
const scratch = mkdtempSync(join(tmpdir(), "retrace-web-"));
after(close);
after(() => rmSync(scratch, { recursive: true }));
afterEach(async () => {
  await Promise.all(browser.contexts().map((profile) => profile.close()));
  assert.deepEqual(errors.splice(0), []);
});

const [blue, green, red] = ["0000aa", "00aa00", "aa0000"];
const fill = (colour: string | number) => `LINE (0, 0)-(319, 199), ${colour}, BF`;
const editor = (page: Page) => page.getByRole("textbox", { name: "The BASIC program" });
const seeing = (page: Page, selector: string, hasText: string | RegExp) =>
  page.locator(selector, { hasText }).first().waitFor();
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const passes = (page: Page, seconds: number) =>
  page.waitForFunction((least) => Number(document.querySelector("canvas")?.dataset.seconds) > least, seconds);

async function replaceSource(page: Page, text: string) {
  await page.locator("#source .cm-content:not([aria-readonly])").click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
}

async function runNew(text: string, page?: Page): Promise<Page> {
  page ??= await visit();
  await press(page, "New");
  await seeing(page, ".cm-line", "Change me");
  await replaceSource(page, text);
  await page.keyboard.press("Control+Enter");
  await page.locator("canvas:focus").waitFor();
  return page;
}

async function choose(page: Page, files: Record<string, string | Uint8Array>) {
  const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) }));
  await page.locator("#open-input").setInputFiles(chosen);
}

async function downloaded(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "utf8");
}

async function linkOf(page: Page): Promise<string> {
  await press(page, "Share");
  await page.locator("dialog[open]").waitFor();
  const link = await page.locator("#link").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("it opens on a moving picture, and then needs no network", async () => {
  const page = await visit();
  await passes(page, 0.3);
  const first = await pictureOf(page);
  await passes(page, (await secondsShown(page)) + 0.3);
  assert.notEqual(await pictureOf(page), first);
  await page.context().setOffline(true);
  await showsColour(await runNew(`SCREEN 7: ${fill(2)}`, page), green);
});

test("a broken program shows its error in place, and runs once it is mended", async () => {
  const page = await runNew(`SCREEN 7\nx = 1 + "one"\n${fill(4)}`);
  await seeing(page, "#problems", /PROGRAM.BAS:2: Type mismatch/);
  await page.locator(".cm-line:nth-child(2) .cm-lintRange-error").waitFor();
  await replaceSource(page, `SCREEN 7\n${fill(1)}\nx = 1 \\ zero`);
  await page.locator("#problems li").waitFor({ state: "detached" });
  await press(page, "Run");
  await seeing(page, "#problems", /PROGRAM.BAS:3: error 11/);
  await showsColour(page, blue);
});

test("typed keys, keys on the screen and the mouse reach the program", async () => {
  const page = await runNew(`'$INCLUDE: 'QB.BI'
DIM r AS RegType: SCREEN 7
LINE INPUT a$: IF a$ = "Hi 5!" THEN ${fill(1)}
DO: LOOP UNTIL INKEY$ = CHR$(0) + "K": ${fill(2)}
CALL INTERRUPT(&H33, r, r)
DO: r.ax = 3: CALL INTERRUPT(&H33, r, r): LOOP UNTIL r.bx = 2 AND ABS(r.dx - 100) < 3: ${fill(4)}`);
  await page.keyboard.type("Hi 5!\n", { delay: 50 });
  await showsColour(page, blue);
  await press(page, "Keys");
  await press(page, "←");
  await showsColour(page, green);
  await page.locator("canvas").click({ button: "right" });
  await showsColour(page, red);
});

test("the speaker's samples are played at their pitch", async () => {
  const page = await visit();
  await page.evaluate(`window.crossings = 0; AudioBufferSourceNode.prototype.start = function () {
    this.buffer.getChannelData(0).forEach((sample, i, all) => { if (all[i - 1] < 0 && sample >= 0) ++crossings; });
  }`);
  await runNew("SLEEP 1: SOUND 440, 3.64", page);
  await seeing(page, "#state", "Ended");
  assert.ok(Math.abs(Number(await page.evaluate("crossings")) - 88) < 6);
});

test("an endless loop can be stopped, a hidden tab rests, and endless calls end in an error", async () => {
  const page = await runNew("DO: LOCATE 1: PRINT TIMER: LOOP");
  const hide = (hidden: boolean) =>
    page.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
  await passes(page, 0.2);
  await hide(true);
  await page.waitForTimeout(1000);
  const resting = await secondsShown(page);
  await page.waitForTimeout(1000);
  assert.equal(await secondsShown(page), resting);
  await hide(false);
  await passes(page, resting);
  await press(page, "Stop");
  await seeing(page, "#state", "Stopped");
  await replaceSource(
    page,
    `SCREEN 7: IF Depth(3500) = 3500 THEN ${fill(2)}
again: GOSUB again
FUNCTION Depth (n): IF n > 0 THEN Depth = 1 + Depth(n - 1)
END FUNCTION`,
  );
  await press(page, "Run");
  await seeing(page, "#problems", /PROGRAM.BAS:2: error 28/);
  await showsColour(page, green);
});

test("a program that fills the drive is stopped", async () => {
  const page = await runNew(`OPEN "BIG" FOR BINARY AS 1: PUT 1, 40000000, x: CLOSE: SLEEP`);
  await seeing(page, "#problems", "more than 32 MB");
  await seeing(page, "#state", "Stopped");
});

test("the X-ray pauses and steps, and the editor marks the line", async () => {
  const page = await runNew("DO\na = a + 1\nb = b + 1\nLOOP");
  await press(page, "X-ray");
  await page.click("#pause");
  await page.locator("#pause[aria-pressed=true]").waitFor();
  const seen = new Set<string | null>();
  for (let step = 0; step < 200 && !(seen.has("a = a + 1") && seen.has("b = b + 1")); ++step) {
    await page.click("#step-statement");
    seen.add(await page.locator(".running-line").textContent());
  }
  assert.ok(seen.has("a = a + 1") && seen.has("b = b + 1"));
  await page.locator("#pause[aria-pressed=true]").waitFor();
});

test("a lesson that flashes waits, is measured, and has a port", async () => {
  const page = await visit("#lesson=12");
  await page.locator("#flash-warning").waitFor();
  assert.equal(await page.locator("canvas").getAttribute("data-seconds"), null);
  await press(page, "Run it");
  await passes(page, 0.1);
  await press(page, "Measure");
  await seeing(page, "#verdict", /12-repair.bas:\d+ +CLS/);
  await page.getByRole("tab", { name: "C++" }).click();
  assert.match(await downloaded(page, "Download the port"), /#include <retrace\/basic.hpp>/);
});

test("every lesson runs beside its text", async () => {
  const page = await visit();
  for (const { title, flashes } of readExamples().slice(1)) {
    await page.getByRole("link", { name: `Next: ${title}` }).click();
    await seeing(page, "#lesson h2", title);
    if (flashes) await press(page, "Run it");
    await passes(page, 0);
    assert.equal(await page.locator("#problems li").count(), 0, title);
  }
});

test("a dropped folder becomes the drive, and it survives a reload with what the program wrote", async () => {
  const files = {
    "GAME/GAME.BAS": Buffer.from(
      `' \xC9\xCD\xBB\r\n'$INCLUDE: 'SET.BI'\r\nOPEN "DATA\\COLOUR.TXT" FOR INPUT AS 1: INPUT #1, c\r\n${fill("c")}\r\n` +
        `OPEN "RUNS.TXT" FOR APPEND AS 2: PRINT #2, "x";\r\n\x1A`,
      "latin1",
    ),
    "GAME/set.bi": "SCREEN 7",
    "GAME/data/colour.txt": "4",
  };
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), bytes);
  }
  const page = await visit();
  await passes(page, 0);
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(scratch, "GAME")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await devTools.send("Input.dispatchDragEvent", { type, x: 1000, y: 600, data });
  for (const expected of ["x", "xx"]) {
    await showsColour(page, red);
    await seeing(page, ".cm-line", "╔═╗");
    await seeing(page, "#state", "Ended");
    await page.getByRole("tab", { name: "Files" }).click();
    assert.equal(await downloaded(page, "Download RUNS.TXT"), expected);
    await page.reload();
  }
});

test("zips, UTF-16 and binary saves open, and what is too large or damaged is refused", async () => {
  const page = await visit();
  const utf16 = Buffer.from(`\ufeffSCREEN 7: IF ASC("é") = 130 THEN ${fill(2)}`, "utf16le");
  await choose(page, {
    "old.zip": zipSync({ old: { "<b>.bas": utf16 }, __MACOSX: { "._a.bas": new Uint8Array(99) } }),
  });
  await showsColour(page, green);
  await seeing(page, "#source-tab", "<b>.bas");
  await choose(page, { "SAVE.BAS": readFileSync(inProject("tests/language/saves/statements.bin")) });
  await seeing(
    page,
    ".cm-line",
    readFileSync(inProject("tests/language/saves/statements.expected"), "utf8").split("\n")[0] ?? "",
  );
  await choose(page, { "big.zip": zipSync({ "A.BAS": new Uint8Array(33 << 20) }, { level: 1 }) });
  await seeing(page, "#notice", "big.zip holds more than 32 MB");
  await choose(page, { "bad.zip": "PK and no more" });
  await seeing(page, "#notice", "bad.zip cannot be unpacked");
  await seeing(page, "#source-tab", "SAVE.BAS");
});

test("edits survive a reload, a lesson and a link", async () => {
  const page = await runNew(`SCREEN 7: ${fill(1)} ' mine`);
  const own = page.url();
  await page.goto(`${site}#lesson=1`);
  await seeing(page, ".cm-line", "Lesson 1");
  await replaceSource(page, `SCREEN 7: ${fill(2)}`);
  await seeing(page, "#chooser", "(changed)");
  await page.goto(await linkOf(await runNew(`SCREEN 7: ${fill(4)}`)));
  await showsColour(page, red);
  await page.goto(own);
  await page.reload();
  await showsColour(page, blue);
  await page.selectOption("#chooser", "lesson=1");
  await showsColour(page, green);
  await press(page, "Back to the original");
  await seeing(page, ".cm-line", "Lesson 1");
  await page.selectOption("#chooser", { label: "1. Pixels and planes, my version" });
  await showsColour(page, green);
});

test("a link carries the program and its settings to another browser", async () => {
  const source = `SCREEN 13: ${fill(4)} ' é & <i>`;
  const page = await runNew(source);
  await page.selectOption("#cpu", "386");
  await page.getByLabel("flip").check();
  const link = await linkOf(page);
  const friend = await visit(link);
  await showsColour(friend, red);
  await seeing(friend, ".cm-line", "é");
  assert.equal((await editor(friend).innerText()).trim(), source);
  assert.equal(await friend.inputValue("#cpu"), "386");
  assert.ok(await friend.getByLabel("flip").isChecked());

  await seeing(await visit(link.slice(0, -30)), "#notice", "This link is damaged");
  await seeing(await visit(link.replace("v=1", "v=2")), "#notice", "needs a newer Retrace");
  await seeing(await visit(link + "A".repeat(100_000)), "#notice", "the limit is 100,000");
});

// This link and these records are what users have kept. They never change.
test("format 1 of links and of storage opens", async () => {
  await showsColour(
    await visit(
      "#v=1&run=A.BAS&cpu=386&adapter=vga&cure=timer%2Cflip&zip=UEsDBBQAAAAIAAAAISim2xDhKgAAACgAAAAFAAAAQS5CQVMLdg5ydfVTMDS2UvDx9HNV0DDQUTDQ1NUwNrTUUTC0tNTUUTDSUXByAwBQSwECFAAUAAAACAAAACEoptsQ4SoAAAAoAAAABQAAAAAAAAAAAAAAAAAAAAAAQS5CQVNQSwUGAAAAAAEAAQAzAAAATQAAAAAA",
    ),
    green,
  );
  const page = await visit("playground.css");
  await page.evaluate(`new Promise((done) => {
    const request = indexedDB.open("retrace", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("projects", { keyPath: "id" }).put(
        { id: "mine=a", title: "A", program: "A.BAS", settings: { cpu: "386", adapter: "vga", cures: ["timer"] } });
      request.result.createObjectStore("files").put(new TextEncoder().encode("SCREEN 13: ${fill(1)}"), ["mine=a", "A.BAS"]);
    };
    request.onsuccess = () => done(request.result.close());
  })`);
  await page.goto(`${site}#mine=a`);
  await showsColour(page, blue);
});

test("on a phone nothing is wider than the screen, and the keys are there", async () => {
  const page = await visit("#lesson=7", { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  await passes(page, 0.1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.getByRole("button", { name: "Esc", exact: true }).tap();
  await seeing(page, "#state", "Ended");
});

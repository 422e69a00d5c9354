// No work is lost: not to another tab, not to the browser's storage, and not to a program.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { unzip } from "../src/drive/zip.ts";
import { showsColour } from "./browser.ts";
import {
  anotherTab,
  blue,
  choose,
  downloaded,
  driveOf,
  drop,
  fill,
  green,
  isSaved,
  openTab,
  ownPrograms,
  press,
  quietLesson,
  red,
  replaceSource,
  run,
  seeing,
  site,
  textOf,
  typeAtEnd,
  visit,
} from "./user.ts";

const lessonFile = "12-repair.bas";

const refuseSaves = (page: Page): Promise<unknown> =>
  page.evaluate(`window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }; 0`);
const allowSaves = (page: Page): Promise<unknown> => page.evaluate("IDBObjectStore.prototype.put = put; 0");

/** Its news then never reaches the other tabs, as when the browser has frozen them. */
const silence = (page: Page): Promise<unknown> => page.evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0");

test("two tabs follow each other's edits and settings", async () => {
  const first = await visit(quietLesson);
  const second = await anotherTab(first);
  await typeAtEnd(first, "' first");
  await first.selectOption("#cpu", "386");
  await isSaved(first);
  await first.close();
  await seeing(second, ".cm-line", "' first");
  await typeAtEnd(second, " second");
  await isSaved(second);
  assert.equal(await second.inputValue("#cpu"), "386");
  await second.reload();
  assert.match(await textOf(second, lessonFile), /END SUB\n' first second$/);
  assert.deepEqual(await driveOf(second), [lessonFile, "12-repaired.bas"]);
});

test("a true conflict keeps both versions, and both tabs say so", async () => {
  const first = await visit(quietLesson);
  const second = await anotherTab(first);
  await refuseSaves(second);
  await typeAtEnd(second, "' second");
  await typeAtEnd(first, "' first");
  await isSaved(first);
  await allowSaves(second);
  for (const tab of [first, second]) {
    await seeing(tab, "#notice", "the other is now 12-repair (2).bas");
    assert.match(await textOf(tab, lessonFile), /\n' second$/);
    assert.match(await textOf(tab, "12-repair (2).bas"), /\n' first$/);
  }
});

test("Back to the original in a tab that is behind keeps the newest version", async () => {
  const older = await visit(quietLesson);
  await typeAtEnd(older, "' old");
  await isSaved(older);
  const newer = await anotherTab(older);
  await silence(newer);
  await typeAtEnd(newer, " and new");
  await isSaved(newer);
  await press(older, "Back to the original");
  await seeing(older, "#notice", "my version");
  assert.match(await textOf(older, lessonFile), /END SUB\n$/);
  await older.selectOption("#chooser", { label: "12. Measure and repair, my version" });
  await older.locator("#rename").waitFor();
  assert.match(await textOf(older, lessonFile), /' old and new$/);
});

test("a program that one tab deletes goes from the other too", async () => {
  const first = await run("PRINT 1");
  await isSaved(first);
  const second = await anotherTab(first);
  await seeing(second, ".cm-line", "PRINT 1");
  await openTab(first, "Files");
  await press(first, "Delete this program");
  await press(first, "Delete");
  await seeing(second, "#notice", "deleted in another tab");
  assert.deepEqual(await ownPrograms(second), []);
});

test("when the browser closes and clears its storage, the open program is saved again", async () => {
  const page = await run("PRINT 1", { "A.DAT": "data" });
  await isSaved(page);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin: new URL(site).origin, storageTypes: "indexeddb" });
  await typeAtEnd(page, "23");
  await isSaved(page);
  await page.reload();
  assert.equal(await textOf(page, "GAME.BAS"), "PRINT 123");
  assert.equal(await textOf(page, "A.DAT"), "data");
});

test("a save over the quota is shown, and is made by itself once there is room", async () => {
  const page = await visit(`${site}playground.css`);
  const devTools = await page.context().newCDPSession(page);
  const origin = new URL(site).origin;
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await page.goto(site + quietLesson);
  const big = randomBytes(1 << 20);
  await choose(page, { "BIG.DAT": big });
  await press(page, "Add");
  await seeing(page, "#unsaved", "no more room");
  await seeing(page, "header .save-status", "Not saved");
  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await isSaved(page);
  assert.ok(await page.locator("#unsaved").isHidden());
  await page.reload();
  await openTab(page, "Files");
  assert.ok(big.equals(await downloaded(page, "Download BIG.DAT")));
});

test("unsaved text outlives a change of lesson, can be downloaded, and is not left unasked", async () => {
  const page = await visit(quietLesson);
  await refuseSaves(page);
  await typeAtEnd(page, "' precious");
  await page.selectOption("#chooser", "lesson=2");
  await seeing(page, ".cm-line", "Lesson 2");
  await seeing(page, "#unsaved", "12. Measure and repair");
  const rescued = (await unzip("The download", await downloaded(page, "Download"))) ?? new Map();
  assert.match(new TextDecoder().decode(rescued.get(lessonFile)), /' precious$/);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
  await page.selectOption("#chooser", "lesson=12");
  await seeing(page, ".cm-line", "Lesson 12");
  await press(page, "Back to the original");
  await seeing(page, "#notice", "Your changes are still here");
  assert.match(await textOf(page, lessonFile), /' precious$/);
});

test("the first edit asks the browser to keep its storage", async () => {
  const page = await visit(quietLesson);
  await page.evaluate("window.asked = 0; navigator.storage.persist = async () => ++asked > 0; 0");
  await typeAtEnd(page, "a");
  await typeAtEnd(page, "b");
  assert.equal(await page.evaluate("asked"), 1);
});

test("the settings of an unedited lesson are kept, and do not mark it as changed", async () => {
  const page = await visit(quietLesson);
  await seeing(page, ".cm-line", "Lesson 12");
  await page.selectOption("#cpu", "at");
  await page.getByLabel("flip").check();
  await isSaved(page);
  await page.reload();
  await page.locator("#chooser option:checked").waitFor({ state: "attached" });
  assert.equal(await page.inputValue("#cpu"), "at");
  assert.ok(await page.getByLabel("flip").isChecked());
  assert.doesNotMatch(await page.innerText("#chooser"), /changed/);
});

test("a program that deletes everything keeps its source, and the rest can be put back after a reload", async () => {
  const source = `SCREEN 7: IF INPUT$(1) = "k" THEN KILL "*.*"`;
  const page = await run(source, { "A.DAT": "a", "B.DAT": "b" });
  await page.keyboard.press("k");
  await seeing(page, "#notice", "changed or deleted A.DAT and B.DAT");
  await typeAtEnd(page, " ' alive");
  await isSaved(page);
  await page.reload();
  assert.deepEqual(await driveOf(page), ["GAME.BAS"]);
  await press(page, "Put back");
  await seeing(page, "#notice", "Put back A.DAT and B.DAT");
  assert.equal(await textOf(page, "B.DAT"), "b");
  assert.equal(await textOf(page, "GAME.BAS"), `${source} ' alive`);
});

test("putting a file back loses nothing newer", async () => {
  const page = await run(`OPEN "A.DAT" FOR OUTPUT AS 1: PRINT #1, "new";`, { "A.DAT": "old" });
  await seeing(page, "#state", "Ended");
  await openTab(page, "Files");
  for (const [occasion, expected] of [
    ["a run of GAME.BAS", "old"],
    ["putting files back", "new"],
  ]) {
    await page.locator("#backups li", { hasText: occasion }).getByRole("button").click();
    await seeing(page, "#notice", "Put back A.DAT");
    assert.equal(await textOf(page, "A.DAT"), expected);
    await press(page, "Close");
  }
});

test("a save that is dropped in while its game runs is not overwritten by the game", async () => {
  const page = await run(
    `SCREEN 7: OPEN "SAVE.DAT" FOR INPUT AS 1: INPUT #1, c: CLOSE: ${fill("c")}
DO: k$ = INPUT$(1): OPEN "SAVE.DAT" FOR OUTPUT AS 1: PRINT #1, k$: CLOSE: ${fill("VAL(k$)")}: LOOP`,
    { "SAVE.DAT": "1" },
  );
  await showsColour(page, blue);
  await drop(page, { "SAVE.DAT": "2" });
  await seeing(page, "dialog", "This replaces SAVE.DAT");
  await press(page, "Add");
  await page.click("canvas");
  await page.keyboard.press("3");
  await seeing(page, "#notice", "the other is now SAVE (2).DAT");
  await page.keyboard.press("4");
  await showsColour(page, red);
  await press(page, "Run again with yours");
  await showsColour(page, green);
  assert.deepEqual(await driveOf(page), ["GAME.BAS", "SAVE (2).DAT", "SAVE.DAT"]);
  assert.equal(await textOf(page, "SAVE (2).DAT"), "4\r\n");
});

test("a new program survives a reload and a visit to a lesson, under the name that it is given", async () => {
  const page = await visit(quietLesson);
  await press(page, "New");
  await seeing(page, ".cm-line", "Change me");
  await replaceSource(page, `SCREEN 7: ${fill(1)}`);
  await press(page, "Rename");
  await page.keyboard.type("<b>Rocket\n");
  await page.selectOption("#chooser", "lesson=2");
  await seeing(page, ".cm-line", "Lesson 2");
  await isSaved(page);
  await page.reload();
  await page.selectOption("#chooser", { label: "<b>Rocket" });
  await showsColour(page, blue);
});

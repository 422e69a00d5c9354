// The page speaks of the page: advice is a button, and following it works.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { showsColour } from "./browser.ts";
import {
  choose,
  editor,
  fill,
  green,
  openTab,
  press,
  quietLesson,
  run,
  seeing,
  textOf,
  typeAtEnd,
  visit,
} from "./user.ts";

async function assertNamesNoOption(page: Page): Promise<void> {
  assert.doesNotMatch(await page.innerText("body"), /--[a-z]|\/drive|iconv/);
}

test("an error's advice chooses the card", async () => {
  const page = await run(`SCREEN 13: ${fill(2)}`);
  await page.selectOption("#adapter", "ega");
  await seeing(page, "#problems", "An EGA has no such mode");
  await assertNamesNoOption(page);
  await press(page, "a VGA");
  await showsColour(page, green);
});

test("a warning's advice chooses the card", async () => {
  const page = await run(`SCREEN 7: OUT &H3C8, 0: OUT &H3C9, 0: OUT &H3C9, 42: OUT &H3C9, 0`);
  await page.selectOption("#adapter", "ega");
  await seeing(page, "#problems", "the DAC needs");
  await assertNamesNoOption(page);
  await press(page, "a VGA");
  await showsColour(page, green);
});

test("a missing file can be added from its error", async () => {
  const page = await run(`SCREEN 7: OPEN "C.DAT" FOR INPUT AS 1: INPUT #1, c: ${fill("c")}`);
  await seeing(page, "#problems", "File not found");
  await assertNamesNoOption(page);
  await openTab(page, "Measure");
  await seeing(page, "#verdict", /File not found.*Add files…/s);
  await assertNamesNoOption(page);
  await choose(page, { "C.DAT": "2" }, "Add files…");
  await press(page, "Add");
  await press(page, "Run again");
  await showsColour(page, green);
});

test("Measure asks for keys, and forgets them for the next program", async () => {
  const page = await run(`INPUT n: PRINT n`);
  await openTab(page, "Measure");
  await seeing(page, "#verdict", "until it waited for a key");
  await assertNamesNoOption(page);
  await press(page, "keys");
  await page.keyboard.type("5{entr}\n");
  await seeing(page, "#verdict", "In the keys, character 2");
  await page.fill("#measure-keys", "5{enter}");
  await press(page, "Measure again");
  await seeing(page, "#verdict", "until it ended");
  await page.selectOption("#chooser", "lesson=12");
  await press(page, "Measure");
  await seeing(page, "#verdict", /\d+%\) show an unfinished picture/);
  assert.equal(await page.inputValue("#measure-keys"), "");
});

test("with the advised cure ticked, lesson 12 is still measured as it is written", async () => {
  const page = await visit(quietLesson);
  await press(page, "Measure");
  await page.locator("#verdict").getByRole("button", { name: "the flicker cure" }).click();
  assert.ok(await page.getByLabel("flicker").isChecked());
  await seeing(page, "#verdict section:nth-child(2)", /and the flicker cure, .*No frame shows an unfinished picture/s);
  await seeing(
    page,
    "#verdict section:nth-child(1)",
    /and no cure, .*\d+%\) show an unfinished picture.*12-repair.bas:\d+ +CLS/s,
  );
  await assertNamesNoOption(page);
});

const sourceOf = (page: Page): Promise<string> => textOf(page, "GAME.BAS");
const flickering = `SCREEN 7
WHILE INKEY$ = ""
  CLS ' <b>
  x = (x + 2) MOD 280: CIRCLE (x, 100), 20, 14: PAINT (x, 100), 14
WEND
`;

async function applyEdit(page: Page): Promise<void> {
  await openTab(page, "Measure");
  await seeing(page, "#verdict", /\d+%\) show an unfinished picture.*This edit was tried, and helps/s);
  await assertNamesNoOption(page);
  await press(page, "Show the edit…");
  await seeing(page, "dialog .diff", /\+ +CALL ShowPicture.* CLS ' <b>/s);
  await press(page, "Apply");
  await seeing(page, "#source", "CALL ShowPicture");
}

test("the edit that was tried is shown, mends the program, and is undone", async () => {
  const page = await run(flickering);
  await applyEdit(page);
  await openTab(page, "Measure");
  await seeing(page, "#verdict", /No frame shows an unfinished picture.*None is needed/s);
  await press(page, "Undo");
  assert.equal(await sourceOf(page), flickering);
});

test("Undo does not take away what was typed after the edit", async () => {
  const page = await run(flickering);
  await applyEdit(page);
  await typeAtEnd(page, "' mine");
  await press(page, "Undo");
  await seeing(page, "#notice", "Ctrl+Z");
  await seeing(page, "#source", "' mine");
  await editor(page).click();
  await page.keyboard.press("Control+Z");
  await page.keyboard.press("Control+Z");
  assert.equal(await sourceOf(page), flickering);
});

test("warnings about the author's drives name no option, and a save on A: is kept", async () => {
  const page = await run(
    `OPEN "C:\\QB\\C.DAT" FOR INPUT AS 1: OPEN "A:\\SAVE.DAT" FOR OUTPUT AS 2
c$ = INPUT$(1, 1): PRINT #2, c$;`,
    { "C.DAT": "\ufeff2" },
  );
  await seeing(page, "#problems", "warning: C.DAT is taken as Unicode");
  await seeing(page, "#problems", "so C.DAT stands in");
  await seeing(page, "#problems", "is written as RETRACE-DRIVES/A/SAVE.DAT");
  await seeing(page, "#state", "Ended");
  await assertNamesNoOption(page);
  assert.equal(await textOf(page, "RETRACE-DRIVES/A/SAVE.DAT"), "2");
});

test("a warning about a character names no command", async () => {
  const page = await run(`PRINT "€"`);
  await seeing(page, "#problems", "character set has no U+20AC");
  await assertNamesNoOption(page);
});

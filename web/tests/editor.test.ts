// The editor, its marks, and what Run runs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { showsColour } from "./browser.ts";
import {
  blue,
  choose,
  downloaded,
  editor,
  fill,
  green,
  openTab,
  press,
  quietLesson,
  replaceSource,
  run,
  seeing,
  textOf,
  typeAtEnd,
  visit,
} from "./user.ts";

test("a syntax error takes the focus to its place, and the program runs once it is mended", async () => {
  const page = await run("PRINT 1");
  await replaceSource(page, `SCREEN 7\nx = 1 +\n${fill(1)}`);
  await press(page, "Run");
  await seeing(page, "#problems", "GAME.BAS:2");
  await page.locator(".cm-focused .cm-line:nth-child(2) .cm-lintRange-error").waitFor();
  await page.keyboard.press("End");
  await page.keyboard.type(" 1");
  await page.locator("#problems li").waitFor({ state: "detached" });
  await page.keyboard.press("Control+Enter");
  await showsColour(page, blue);
});

test("Tab indents, and Esc and Tab leave the editor", async () => {
  const page = await run("PRINT 1");
  await editor(page).click();
  for (const key of ["Tab", "Escape", "Tab"]) await page.keyboard.press(key);
  assert.ok(await editor(page).evaluate((content) => content !== document.activeElement));
  assert.equal(await textOf(page, "GAME.BAS"), "  PRINT 1");
});

test("Run and the marks follow the file in the editor", async () => {
  const page = await visit(quietLesson);
  await openTab(page, "Files");
  await press(page, "Edit 12-repaired.bas");
  await seeing(page, ".cm-line", "repaired");
  await replaceSource(page, "NEXT");
  await seeing(page, "#problems", "12-repaired.bas:1");
  await page.locator(".cm-lintRange-error").waitFor();
  await replaceSource(page, `SCREEN 7: ${fill(2)}`);
  await press(page, "Run");
  await showsColour(page, green);
});

test("marks stay on their line when lines are added during a run", async () => {
  const page = await run("DO: LOOP UNTIL LEN(INKEY$)\nERROR 5");
  await editor(page).click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.insertText("' one\n' two\n");
  await press(page, "X-ray");
  await seeing(page, ".running-line", "LOOP UNTIL");
  await page.keyboard.press("x");
  await seeing(page, ".running-line", "ERROR 5");
  await press(page, "Go on");
  await seeing(page, "#problems", "GAME.BAS:4: error 5");
  await seeing(page, ".cm-line:has(.cm-lintRange-error)", "ERROR 5");
});

test("a no-break space outlives typing beside it", async () => {
  const page = await run(`\ufeffa$ = "\u00a0`);
  await typeAtEnd(page, "x");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(' "');
  assert.equal(await textOf(page, "GAME.BAS"), `\ufeffa$ = "\u00a0 "`);
});

test("an edit changes none of the characters of a source in code page 437", async () => {
  const codes = Array.from({ length: 255 }, (_, i) => i + 1).filter((code) => ![9, 10, 13, 26, 34].includes(code));
  const lines = codes.map((code) => `PRINT #1, "${String.fromCharCode(code)}";\r\n`);
  const page = await visit(quietLesson);
  await choose(page, { "OLD.BAS": Buffer.from(`OPEN "OUT" FOR OUTPUT AS 1\r\n${lines.join("")}`, "latin1") });
  await seeing(page, "#source-tab", "OLD.BAS");
  await typeAtEnd(page, `PRINT #1, "!";: CLOSE: SCREEN 7: ${fill(2)}`);
  await press(page, "Run");
  await showsColour(page, green);
  await seeing(page, "#state", "Ended");
  await openTab(page, "Files");
  assert.deepEqual([...(await downloaded(page, "Download OUT"))], [...codes, 33]);
});

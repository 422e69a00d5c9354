import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { showsColour } from "./browser.ts";
import { editor, fill, green, press, red, run, seeing, textOf, visit } from "./user.ts";

const standsAt = (page: Page, text: string): Promise<void> => seeing(page, ".running-line", text);

const holds = (page: Page, name: string, value: string): Promise<void> =>
  page
    .locator("#debug-panels .row", { hasText: `${name}${value}↶` })
    .first()
    .waitFor();

const clickLineNumber = (page: Page, line: number): Promise<void> =>
  page.locator("#source .cm-lineNumbers").getByText(String(line), { exact: true }).first().click();

async function enter(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

async function clickMonitor(page: Page, x: number, y: number): Promise<void> {
  const box = await page.locator("canvas").boundingBox();
  assert.ok(box);
  await page.mouse.click(box.x + x * box.width, box.y + y * box.height);
}

const counting = `DIM seen(2)
SCREEN 7
DO
  n = n + 1
  Note seen(), n
  WAIT &H3DA, 8, 8: WAIT &H3DA, 8
LOOP
SUB Note (all(), k)
  all(k MOD 3) = k
END SUB
`;

test("the lesson on going backwards can be followed", async () => {
  const page = await visit("#lesson=13");
  assert.equal(await page.locator("#debug-controls").isVisible(), false);
  await clickLineNumber(page, 15);
  await standsAt(page, "SLEEP");
  await clickMonitor(page, 0.53, 0.2);
  await standsAt(page, "fill, BF");
  await holds(page, "fill%", "12");
  await page.locator("#callers button", { hasText: "module" }).click();
  await press(page, "Back to the last change of colour%");
  await standsAt(page, "shade = shade + 8");
  await holds(page, "shade%", "4");
  await page.locator("#timeline").fill("1");
  await seeing(page, "#time", /^1\.00 of 4\./);
});

test("a breakpoint takes a condition, follows its line, and is found backwards too", async () => {
  const page = await run(counting);
  await clickLineNumber(page, 9);
  await standsAt(page, "all(k MOD 3) = k");
  await seeing(page, "#callers", "SUB Note, line 9module, line 5");
  await editor(page).click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("Enter");
  await enter(page, "Condition at GAME.BAS:10", "k MOD 200 = 0 OR k = 2");
  await page.keyboard.press("F5");
  await holds(page, "k!", "200");
  await page.keyboard.press("Shift+F5");
  await holds(page, "k!", "2");
  await standsAt(page, "all(k MOD 3) = k");
  await press(page, "all!()");
  await holds(page, "(1)", "1");
  await page.keyboard.press("Shift+F11");
  await standsAt(page, "WAIT");
});

test("it starts paused, steps, watches and sets a value", async () => {
  const page = await run(counting);
  await press(page, "Stop");
  await seeing(page, "#state", "Stopped");
  await press(page, "Debug");
  await standsAt(page, "SCREEN 7");
  await enter(page, "Add a watch", "seen(0) > 50");
  await enter(page, "Immediate", "n = 99");
  await seeing(page, "#answer", "n = 99");
  await enter(page, "Immediate", "? RND");
  await seeing(page, "#answer", "could change");
  await press(page, "Stop when seen(0) > 50 changes");
  await press(page, "Go on");
  await seeing(page, "#debug-reason", "Line 9 has changed seen(0) > 50");
  await holds(page, "n!", "102");
  for (let step = 0; step < 2; ++step) await page.keyboard.press("Shift+F8");
  await standsAt(page, "Note seen(), n");
  await page.keyboard.press("F10");
  await standsAt(page, "WAIT");
});

test("after an error it goes back to the line, and a file is as the new future leaves it", async () => {
  const page = await run(`SCREEN 7: ${fill(4)}
OPEN "LOG.TXT" FOR APPEND AS 1: PRINT #1, "once": CLOSE
${fill("2 / parts")}
OPEN "LOG.TXT" FOR APPEND AS 1: PRINT #1, "mended": CLOSE
`);
  await seeing(page, "#problems", /Division by zero.*where parts = 0/s);
  await seeing(page, "#state", "Ended");
  await press(page, "Debug");
  await seeing(page, "#debug-reason", "Error 11");
  await showsColour(page, red);
  await press(page, "Back");
  await page.locator("#debug-reason", { hasText: "Error" }).waitFor({ state: "detached" });
  await enter(page, "Immediate", "parts = 1");
  await press(page, "Go on");
  await seeing(page, "#state", "Ended");
  await showsColour(page, green);
  assert.equal(await textOf(page, "LOG.TXT"), "once\r\nmended\r\n");
});

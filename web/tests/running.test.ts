// Running programs and lessons in the playground.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readExamples } from "../tools/examples.ts";
import { pictureOf, secondsShown, showsColour } from "./browser.ts";
import {
  downloaded,
  editor,
  fill,
  green,
  linkOf,
  openTab,
  passes,
  press,
  quietLesson,
  replaceSource,
  run,
  seeing,
  site,
  typeAtEnd,
  visit,
} from "./user.ts";

test("it opens on a moving picture, and then needs no network", async () => {
  const page = await visit();
  await passes(page, 0.3);
  const first = await pictureOf(page);
  await passes(page, (await secondsShown(page)) + 0.3);
  assert.notEqual(await pictureOf(page), first);
  await page.context().setOffline(true);
  await showsColour(await run(`SCREEN 7: ${fill(2)}`, {}, page), green);
});

test("the speaker's samples are played at their pitch", async () => {
  const page = await visit(quietLesson);
  await page.evaluate(`window.crossings = 0; AudioBufferSourceNode.prototype.start = function () {
    this.buffer.getChannelData(0).forEach((sample, i, all) => { if (all[i - 1] < 0 && sample >= 0) ++crossings; });
  }`);
  await run("k$ = INPUT$(1): SLEEP 1: SOUND 440, 3.64", {}, page);
  await page.keyboard.press("x");
  await seeing(page, "#state", "Ended");
  assert.ok(Math.abs(Number(await page.evaluate("crossings")) - 88) < 6);
});

test("in a hidden tab the program stands still", async () => {
  const page = await visit(quietLesson);
  const hide = (hidden: boolean) =>
    page.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
  await hide(true);
  await press(page, "Run it");
  await seeing(page, "#state", "Running");
  await passes(await visit("#lesson=5"), 1);
  assert.equal(await page.locator("canvas").getAttribute("data-seconds"), null);
  await hide(false);
  await passes(page, 0.2);
});

test("an endless loop can be stopped, and endless calls end in an error", async () => {
  const page = await run("DO: LOCATE 1: PRINT TIMER: LOOP");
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
  await seeing(page, "#problems", /GAME.BAS:2: error 28/);
  await showsColour(page, green);
});

test("a program that fills the drive is stopped", async () => {
  const page = await run(`k$ = INPUT$(1): OPEN "BIG" FOR BINARY AS 1: PUT 1, 40000000, x: CLOSE: SLEEP`);
  await page.keyboard.press("x");
  await seeing(page, "#problems", "more than 32 MB");
  await seeing(page, "#state", "Stopped");
});

test("the X-ray pauses and steps, and the editor marks the line", async () => {
  const page = await run("DO\na = a + 1\nb = b + 1\nLOOP");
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
  await press(page, "Stop");
  await seeing(page, "#xray-hint", "Run it to look inside");
  assert.ok(await page.isDisabled("#step-statement"));
});

test("a lesson that flashes waits, and has a port", async () => {
  const page = await visit("#lesson=12");
  await page.locator("#flash-warning").waitFor();
  assert.equal(await page.locator("canvas").getAttribute("data-seconds"), null);
  await press(page, "Run it");
  await passes(page, 0.1);
  await openTab(page, "C++");
  assert.match(String(await downloaded(page, "Download the port")), /#include <retrace\/basic.hpp>/);
});

test("every lesson runs beside its text", async () => {
  const page = await visit();
  for (const { title, flashes } of readExamples().slice(1)) {
    await page.getByRole("link", { name: `Next: ${title}` }).click();
    await seeing(page, "#lesson h2", title);
    if (flashes) await press(page, "Run it");
    await passes(page, 0);
    assert.equal(await page.locator("#problems li").count(), 0, title);
    assert.doesNotMatch(await page.innerText("#lesson"), /--[a-z]/, title);
  }
});

test("the experiment's slider follows the program, and a link keeps n", async () => {
  const page = await visit();
  await passes(page, 0.1);
  await page.keyboard.type("8\n");
  await seeing(page, "#n-output", /^8$/);
  await page.locator("#n-slider").fill("100");
  const link = await linkOf(page);
  await editor(page).click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.insertText("CALL SetN(64): END\n");
  await page.keyboard.press("Control+Enter");
  await seeing(page, "#n-output", /^64$/);
  await page.close();

  const friend = await visit(link);
  await seeing(friend, "#n-output", /^100$/);
  // The program itself must have that n, and not only the slider.
  await typeAtEnd(friend, "");
  await friend.keyboard.press("ArrowUp");
  await friend.keyboard.insertText("IF n = 100 THEN ERROR 100\n");
  await press(friend, "Run");
  await seeing(friend, "#problems", "error 100");
});

test("a browser that is too old gets a message", async () => {
  const page = await visit("playground.css");
  await page.addInitScript("delete window.DecompressionStream");
  await page.goto(site);
  await seeing(page, "[role=alert]", "needs Safari 16.4");
});

// Real keys, and keys on a phone's screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { secondsShown, showsColour } from "./browser.ts";
import { blue, fill, green, passes, press, quietLesson, red, run, seeing, site, textOf, visit } from "./user.ts";

/** It writes down the character codes of all keys up to Enter. An extended key is its code plus 1000. */
const keyLogger = `OPEN "KEYS.TXT" FOR OUTPUT AS 1
DO: DO: k$ = INKEY$: LOOP WHILE k$ = ""
IF k$ = CHR$(13) THEN END
PRINT #1, STR$(ASC(RIGHT$(k$, 1)) + 1000 * (LEN(k$) - 1));: LOOP`;

async function keysLogged(page: Page): Promise<number[]> {
  await page.keyboard.press("Enter");
  await seeing(page, "#state", "Ended");
  return (await textOf(page, "KEYS.TXT")).trim().split(" ").map(Number);
}

const codesOf = (text: string): number[] => [...text].map((letter) => letter.charCodeAt(0));

/** The screen is red while the last key is down, and green once it is up. */
const holdWatcher = `SCREEN 7: DO: k$ = INKEY$: k = INP(&H60): c = 2 - 2 * (k > 0 AND k < 128)
IF c <> shown THEN shown = c: ${fill("c")}
PSET (0, 0), RND * 15: LOOP`;

/** Key events just as another system sends them. Modifiers: 1 is Alt, 4 is Cmd and 8 is Shift. */
async function rawKeys(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const send = (type: "rawKeyDown" | "keyUp", code: string, key: string, modifiers = 0) =>
    devTools.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  const tap = async (code: string, key: string, modifiers = 0) => {
    await send("rawKeyDown", code, key, modifiers);
    await send("keyUp", code, key, modifiers);
  };
  return { devTools, send, tap };
}

async function visitOnMac(): Promise<Page> {
  const page = await visit("playground.css");
  await page.addInitScript(`Object.defineProperty(navigator, "platform", { value: "MacIntel" })`);
  await page.goto(site + quietLesson);
  return page;
}

test("keys reach the program whatever was clicked last", async () => {
  const page = await run(keyLogger);
  await press(page, "Sound");
  await page.keyboard.press("Space");
  await press(page, "Keys");
  await page.click("#source .cm-line");
  await press(page, "←");
  await page.keyboard.press("Space");
  await page.click("h1");
  await page.keyboard.type("Hi!");
  assert.equal(await page.getByRole("button", { name: "Sound" }).getAttribute("aria-pressed"), "false");
  assert.deepEqual(await keysLogged(page), [32, 1075, 32, ...codesOf("Hi!")]);
});

test("keys reach a lesson that was chosen from the list", async () => {
  const page = await visit(quietLesson);
  await page.click("#chooser");
  await page.keyboard.type("7\n");
  await passes(page, 0);
  await page.keyboard.press("Escape");
  await seeing(page, "#state", "Ended");
});

test("a control that is reached by Tab keeps its keys", async () => {
  const page = await run(keyLogger);
  for (const key of ["Tab", "Space", "Shift+Tab", "a"]) await page.keyboard.press(key);
  assert.equal(await page.getByRole("button", { name: "Sound" }).getAttribute("aria-pressed"), "false");
  assert.deepEqual(await keysLogged(page), codesOf("a"));
});

test("a dead key gives its accent to the next letter", async () => {
  const page = await run(keyLogger);
  const { devTools, tap } = await rawKeys(page);
  await tap("Equal", "Dead");
  await devTools.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await tap("KeyE", "e");
  await devTools.send("Input.insertText", { text: "é" });
  // Windows tells the finished letter in the key's own event.
  await tap("Equal", "Dead");
  await tap("KeyA", "á");
  assert.deepEqual(await keysLogged(page), [130, 160]);
});

test("on a Mac the keypad types digits, and Option types signs and is Alt too", async () => {
  const page = await run(keyLogger, {}, await visitOnMac());
  const { send, tap } = await rawKeys(page);
  await tap("Numpad4", "4");
  await send("rawKeyDown", "AltLeft", "Alt", 1);
  await tap("Digit7", "\\", 9);
  await tap("KeyX", "≈", 1);
  await send("keyUp", "AltLeft", "Alt");
  await send("rawKeyDown", "AltRight", "Alt", 1);
  await tap("KeyS", "ß", 1);
  await send("keyUp", "AltRight", "Alt");
  assert.deepEqual(await keysLogged(page), [...codesOf("4\\"), 1045, 225]);
});

test("on a Mac a key that is let go under Cmd does not stick", async () => {
  const page = await run(holdWatcher, {}, await visitOnMac());
  const { send } = await rawKeys(page);
  await send("rawKeyDown", "KeyA", "a");
  await showsColour(page, red);
  await send("rawKeyDown", "MetaLeft", "Meta", 4);
  await send("keyUp", "MetaLeft", "Meta");
  await showsColour(page, green);
});

test("full screen asks for Esc, and shows errors", async () => {
  const page = await run("IF INPUT$(1) = CHR$(27) THEN ERROR 5");
  await page.evaluate("navigator.keyboard.lock = async (keys) => { window.locked = keys.join(); }; 0");
  await press(page, "Full screen");
  await page.waitForFunction("window.locked === 'Escape'");
  await page.keyboard.press("Escape");
  await seeing(page, ":fullscreen #problems", "error 5");
});

test("the mouse reaches the program", async () => {
  const page = await run(`'$INCLUDE: 'QB.BI'
DIM r AS RegType: SCREEN 7: CALL INTERRUPT(&H33, r, r): ${fill(1)}
DO: r.ax = 3: CALL INTERRUPT(&H33, r, r): LOOP UNTIL r.bx = 2 AND ABS(r.dx - 100) < 3: ${fill(4)}`);
  await showsColour(page, blue);
  await page.locator("canvas").click({ button: "right" });
  await showsColour(page, red);
});

const phone = (width: number, height: number): BrowserContextOptions => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
});

const screenKey = (page: Page, name: string) => page.locator(".screen-keys").getByRole("button", { name, exact: true });

test("on an upright phone nothing is wider than the screen, and the keys are there", async () => {
  const page = await visit("#lesson=7", phone(360, 740));
  await passes(page, 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await screenKey(page, "Esc").tap();
  await seeing(page, "#state", "Ended");
});

test("on a phone on its side, the monitor and all keys are in view together", async () => {
  const page = await run("PRINT 1", {}, await visit(quietLesson, phone(844, 390)));
  await screenKey(page, "ABC").tap();
  const boxes = await page
    .locator("canvas, .screen-keys button")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  const [monitor, ...keys] = boxes;
  assert.ok(monitor.height >= 300 && keys.length > 70);
  for (const box of boxes) assert.ok(box.top >= 0 && box.bottom <= 390 && box.right <= 844, JSON.stringify(box));
  for (const key of keys) assert.ok(key.left >= monitor.right && key.height >= 24, JSON.stringify(key));
});

test("a thumb that slides holds its key, and the page stays put", async () => {
  const page = await run(holdWatcher, {}, await visit(quietLesson, phone(844, 390)));
  const box = await screenKey(page, "→").boundingBox();
  assert.ok(box);
  const devTools = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", up: number) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: box.x + 10, y: box.y + 20 - up }] });
  await touch("touchStart", 0);
  await showsColour(page, red);
  for (const up of [20, 40, 80, 120]) await touch("touchMove", up);
  await passes(page, (await secondsShown(page)) + 0.5);
  await showsColour(page, red);
  assert.equal(await page.evaluate("scrollY"), 0);
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await showsColour(page, green);
});

test("the keys on the screen have all signs, and Shift and Ctrl hold for one key", async () => {
  const page = await run(keyLogger, {}, await visit(quietLesson, phone(390, 844)));
  const signs = `;:'"[]\\`;
  for (const name of ["ABC", ...signs, "Shift", "A", "A", "Ctrl", "B", "B", "Shift", "?", "Home", "Del"])
    await screenKey(page, name).tap();
  assert.deepEqual(await keysLogged(page), [...codesOf(`${signs}Aa\x02b?`), 1071, 1083]);
});

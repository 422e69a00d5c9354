// What the tests do as a user would, and the browser that they do it in.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, afterEach } from "node:test";
import type { Page } from "playwright-core";
import { startBrowser } from "./browser.ts";

const { browser, errors, close, ...started } = await startBrowser();
export const { site, visit } = started;

const scratch = mkdtempSync(join(tmpdir(), "retrace-web-"));
after(close);
after(() => rmSync(scratch, { recursive: true }));
afterEach(async () => {
  await Promise.all(browser.contexts().map((profile) => profile.close()));
  assert.deepEqual(errors.splice(0), []);
});

export type Contents = Record<string, string | Uint8Array>;

export const [blue, green, red] = ["0000aa", "00aa00", "aa0000"];
export const fill = (colour: string | number): string => `LINE (0, 0)-(319, 199), ${colour}, BF`;

/** A lesson that waits to be run, and so takes no processor time. */
export const quietLesson = "#lesson=12";

export const seeing = (page: Page, selector: string, hasText: string | RegExp): Promise<void> =>
  page.locator(selector, { hasText }).first().waitFor();

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).first().click();

export const openTab = (page: Page, name: string): Promise<void> => page.getByRole("tab", { name }).click();

export const passes = (page: Page, seconds: number): Promise<unknown> =>
  page.waitForFunction((least) => Number(document.querySelector("canvas")?.dataset.seconds) > least, seconds);

export const isSaved = (page: Page): Promise<void> => seeing(page, ".save-status:visible", /^Saved$/);

export const editor = (page: Page) => page.locator("#source .cm-content:not([aria-readonly])");

export const ownPrograms = (page: Page): Promise<string[]> =>
  page.locator("optgroup[label='My programs'] option").allTextContents();

export async function anotherTab(page: Page, address = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

export async function typeAtEnd(page: Page, text: string): Promise<void> {
  await editor(page).click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

export async function replaceSource(page: Page, text: string): Promise<void> {
  await editor(page).click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
}

/** Presses a button that asks for files, and chooses these. */
export async function choose(page: Page, files: Contents, button = "Open…"): Promise<void> {
  const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) }));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles(chosen);
}

/** Opens the text as GAME.BAS, and waits until it runs. */
export async function run(text: string, others: Contents = {}, page?: Page): Promise<Page> {
  page ??= await visit(quietLesson);
  await choose(page, { "GAME.BAS": text, ...others });
  await page.waitForURL(/#mine=/);
  await page.locator("#source-tab", { hasText: "GAME.BAS" }).waitFor();
  await passes(page, 0);
  return page;
}

/** Gives a new folder with these files. A path that ends in "/" is an empty folder. */
export function folderWith(files: Contents): string {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, `${path}x`)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

/** Drags the files' top level from the disk to the page. */
export async function drop(page: Page, files: Contents): Promise<void> {
  const folder = folderWith(files);
  const tops = new Set(Object.keys(files).map((path) => join(folder, path.split("/")[0] as string)));
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [...tops], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await devTools.send("Input.dispatchDragEvent", { type, x: 1000, y: 600, data });
}

export async function downloaded(page: Page, button: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

export async function textOf(page: Page, path: string): Promise<string> {
  await openTab(page, "Files");
  return String(await downloaded(page, `Download ${path}`));
}

export async function driveOf(page: Page): Promise<string[]> {
  await openTab(page, "Files");
  return page.locator("#file-rows th").allTextContents();
}

export async function linkOf(page: Page, name?: string): Promise<string> {
  await press(page, "Share");
  await page.locator("dialog[open]").waitFor();
  if (name) await page.fill("#link-name", name);
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>("#link")?.value);
  const link = await page.inputValue("#link");
  await page.keyboard.press("Escape");
  return link;
}

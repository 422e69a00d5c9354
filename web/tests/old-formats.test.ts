// What users have kept must always open. The files in release-0.1/ were made by that release (d4625ad) in Chromium:
// a link from Share, and every record of its IndexedDB. They never change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { showsColour } from "./browser.ts";
import {
  anotherTab,
  blue,
  downloaded,
  driveOf,
  green,
  isSaved,
  ownPrograms,
  press,
  red,
  seeing,
  site,
  visit,
} from "./user.ts";

const fixture = (name: string): string => readFileSync(new URL(`release-0.1/${name}`, import.meta.url), "utf8").trim();

const storedFiles: { key: [string, string]; base64: string }[] = JSON.parse(fixture("store.json")).tables.files.records;
const caveId = storedFiles.find(({ key }) => key[1] === "CAVE.BAS")?.key[0];

/** The page holds the database open, as a tab of that release does. */
async function pageWithOldStore(): Promise<Page> {
  const page = await visit("playground.css");
  await page.evaluate(`new Promise((done) => {
    const { name, version, tables } = ${fixture("store.json")};
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, records }] of Object.entries(tables)) {
        const table = request.result.createObjectStore(name, { keyPath });
        for (const { key, value, base64 } of records)
          value ? table.put(value) : table.put(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)), key);
      }
    };
    request.onsuccess = () => done(void (window.database = request.result));
  })`);
  return page;
}

async function assertHasCave(page: Page): Promise<void> {
  await showsColour(page, red);
  await seeing(page, "#state", "Ended");
  await seeing(page, ".cm-line", "╔═╗");
  assert.equal(await page.inputValue("#cpu"), "386");
  assert.equal(await page.inputValue("#adapter"), "vga");
  assert.deepEqual(
    await page.locator("[name=cure]:checked").evaluateAll((boxes) => boxes.map((box) => box.getAttribute("value"))),
    ["timer", "flip"],
  );
  const files = storedFiles.filter(({ key }) => key[0] === caveId);
  assert.deepEqual((await driveOf(page)).sort(), [...files.map(({ key }) => key[1]), "DATA/", "SAVES/"].sort());
  for (const { key, base64 } of files.filter(({ key }) => !key[1].endsWith("/")))
    assert.equal((await downloaded(page, `Download ${key[1]}`)).toString("base64"), base64, key[1]);
}

test("a link of release 0.1 opens whole", async () => {
  await assertHasCave(await visit(fixture("link.txt")));
});

test("a store of release 0.1 opens whole, once that release's tabs are closed", async () => {
  const oldTab = await pageWithOldStore();
  const page = await anotherTab(oldTab, `${site}#${caveId}`);
  await seeing(page, "#notice", "Another tab has an older Retrace open");
  await oldTab.close();
  await assertHasCave(page);
  assert.deepEqual(await ownPrograms(page), ["CAVE", "New program"]);

  await press(page, "Delete DATA/COLOUR.TXT");
  await press(page, "Delete DATA/HÖHLE.BIN");
  await isSaved(page);
  await page.reload();
  assert.deepEqual(
    (await driveOf(page)).filter((path) => path.startsWith("DATA/")),
    ["DATA/"],
  );

  await page.selectOption("#chooser", { label: "New program" });
  await showsColour(page, blue);
  await seeing(page, ".cm-line", "Grüße");
  await page.selectOption("#chooser", { label: "1. Pixels and planes (changed)" });
  await showsColour(page, green);
  assert.equal(await page.inputValue("#cpu"), "at");
});

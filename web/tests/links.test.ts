// Share links.
import assert from "node:assert/strict";
import { test } from "node:test";
import { showsColour } from "./browser.ts";
import {
  anotherTab,
  editor,
  fill,
  isSaved,
  linkOf,
  ownPrograms,
  press,
  quietLesson,
  red,
  run,
  seeing,
  site,
  textOf,
  typeAtEnd,
  visit,
} from "./user.ts";

test("a link carries the program, its name and its settings to another browser, which keeps it", async () => {
  const source = `SCREEN 13: ${fill(4)} ' é & <i>`;
  const page = await run(source);
  await page.selectOption("#cpu", "386");
  await page.getByLabel("flip").check();
  const friend = await visit(await linkOf(page, "Zoë & <b>"));
  await showsColour(friend, red);
  await isSaved(friend);
  await friend.goto(site + quietLesson);
  await friend.reload();
  await friend.selectOption("#chooser", { label: "Zoë & <b>" });
  await showsColour(friend, red);
  assert.equal((await editor(friend).innerText()).trim(), source);
  assert.equal(await friend.inputValue("#cpu"), "386");
  assert.ok(await friend.getByLabel("flip").isChecked());
});

test("a link that cannot be opened says why", async () => {
  const page = await run("PRINT 1");
  const link = await linkOf(page);
  const refusals = {
    "This link is damaged": link.slice(0, -30),
    "needs a newer Retrace": link.replace("v=2", "v=3"),
    "the limit is 100,000": link + "A".repeat(100_000),
  };
  for (const [cause, address] of Object.entries(refusals)) {
    await page.goto(address);
    await seeing(page, "#notice", cause);
  }
  await seeing(page, ".cm-line", "PRINT 1");
});

test("a link's program that writes a file has one entry, and leaves the address alone", async () => {
  const link = await linkOf(await run(`OPEN "LOG.TXT" FOR APPEND AS 1: PRINT #1, "x";: SLEEP`), "Logger");
  const page = await visit(link);
  for (let opening = 0; opening < 2; ++opening) {
    await page.goto(link);
    await seeing(page, "#state", "Running");
    await page.selectOption("#chooser", "lesson=12"); // which closes the file, and so writes it
    await seeing(page, ".cm-line", "Lesson 12");
    await isSaved(page);
    assert.equal(page.url(), site + quietLesson);
    await page.reload();
  }
  await seeing(page, "#chooser", "Logger");
  assert.deepEqual(await ownPrograms(page), ["Logger"]);
});

test("a link that was edited opens as it was left, and still gives its original", async () => {
  const link = await linkOf(await run("PRINT 1"), "Sum");
  const first = await visit(link);
  await typeAtEnd(first, " + 1");
  await isSaved(first);
  const page = await anotherTab(first, link);
  await seeing(page, ".cm-line", "PRINT 1 + 1");
  await press(page, "Back to the original");
  await seeing(page, "#notice", "Sum, my version");
  assert.equal(await textOf(page, "GAME.BAS"), "PRINT 1");
});

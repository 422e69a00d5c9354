// Saving a run's input in the playground, and replaying it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { showsColour } from "./browser.ts";
import { blue, choose, downloaded, fill, green, openTab, run, seeing } from "./user.ts";

test("what was typed can be saved and replayed", async () => {
  const page = await run(`SCREEN 7: ${fill(1)}\nk$ = INPUT$(1): ${fill("VAL(k$)")}\nDO: LOOP`);
  await showsColour(page, blue);
  await page.keyboard.press("2");
  await showsColour(page, green);
  await openTab(page, "Files");
  const recording = await downloaded(page, "Save the input");
  assert.equal(JSON.parse(recording.toString()).ending, "stopped");

  await choose(page, { "empty.json": "" }, "Replay…");
  await seeing(page, "#problems", /This recording cannot be replayed/);
  await choose(page, { "input.json": recording }, "Replay…");
  await showsColour(page, green);
});

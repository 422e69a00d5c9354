// The engine against what QBasic recorded, and against the native build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type TestContext, test } from "node:test";
import { PNG } from "pngjs";
import type { Input, Options, Page } from "../src/engine/page.ts";
import { runEngine } from "../tools/node-engine.ts";
import { commandPath, inProject } from "../tools/places.ts";

/** In the window, where the engine leaves and re-enters the program at every frame. Nobody waits, though. */
function runInWindow(path: string, options: Options, watcher: Partial<Page>) {
  const inputs: Input[] = [];
  const program = basename(path);
  const files = new Map([[program, readFileSync(path)]]);
  const end = () => void inputs.push({ kind: "stop" });
  return runEngine(
    { verb: "run", program, files, options: { clock: "12:00:00", ...options } },
    { end, takeInput: () => inputs.shift(), ...watcher },
  );
}

const casesOf = (bytes: Uint8Array) =>
  Buffer.from(bytes)
    .toString("latin1")
    .replaceAll("\x1a", "")
    .split(/\r?\n/)
    .filter((line) => /[^ ]/.test(line));

const suites = inProject("tests/suites");
for (const name of readdirSync(suites).filter((file) => file.endsWith(".bas"))) {
  test(`suite ${name}`, async () => {
    const path = join(suites, name);
    const keys = /^' keys: (.*?)\r?$/m.exec(readFileSync(path, "utf8"))?.[1];
    const { status, errors, changes } = await runInWindow(
      path,
      { keys },
      {
        wantsPicture: () => false,
      },
    );
    assert.equal(status, 0, errors);
    const expected = casesOf(readFileSync(path.replace(/bas$/, "expected")));
    assert.notEqual(expected.length, 0);
    assert.deepEqual(casesOf(changes.get("RESULT.TXT") ?? new Uint8Array()), expected);
  });
}

const sumOf = (rgba: Uint8Array) => createHash("sha1").update(rgba).digest("hex");
const withoutRepeats = (sums: string[]) => sums.filter((sum, i) => sum !== sums[i - 1]);

function nativeFrames(path: string, options: string[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), "retrace-frames-"));
  try {
    execFileSync(commandPath, ["run", path, "--quiet", "--frames", folder, ...options]);
    return readdirSync(folder)
      .sort()
      .map((name) => sumOf(PNG.sync.read(readFileSync(join(folder, name))).data));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// With the wall clock standing still, the window is never late, and leaves no picture out.
async function pageFrames(context: TestContext, path: string, options: Options, watcher: Partial<Page> = {}) {
  context.mock.method(performance, "now", () => 0);
  const sums: string[] = [];
  await runInWindow(path, options, { show: (pixels) => void sums.push(sumOf(pixels)), ...watcher });
  return withoutRepeats(sums);
}

for (const name of ["samples/experiment/planets.bas", "samples/course/11-billiards.bas", "tests/wide/checksum.bas"]) {
  test(`${name} gives the native frames`, async (context) => {
    const native = withoutRepeats(nativeFrames(inProject(name), ["--cpu", "p3", "--seconds", "4"]));
    assert.ok(native.length > 100);
    assert.deepEqual(await pageFrames(context, inProject(name), { cpu: "p3", seconds: 4 }), native);
  });
}

test("the page and the command replay each other's input", async (context) => {
  const path = inProject("tests/replay/sketch.bas");
  const folder = mkdtempSync(join(tmpdir(), "retrace-replay-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "input.json");

  const typed = withoutRepeats(nativeFrames(path, ["--keys", "a{wait .3}z", "--seconds", "1", "--record-input", file]));
  assert.deepEqual(await pageFrames(context, path, { replay: readFileSync(file, "utf8") }), typed);

  const key = { kind: "key", scanCode: 57, grey: false, text: "", shortcut: false, dead: false } as const;
  const byTurn: Record<number, Input> = {
    9: { ...key, down: true },
    14: { ...key, down: false },
    20: { kind: "cpu", cpu: "386" },
    30: { kind: "text", text: "é" },
    60: { kind: "stop" },
  };
  let turn = 0;
  const played = await pageFrames(
    context,
    path,
    { clock: "" },
    {
      takeInput: () => byTurn[++turn],
      recorded: (json) => writeFileSync(file, json),
    },
  );
  assert.notDeepEqual(played.slice(0, 30), typed.slice(0, 30));
  assert.deepEqual(withoutRepeats(nativeFrames(path, ["--replay", file])), played);
});

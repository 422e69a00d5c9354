// The engine against what QBasic recorded, and against the native build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import type { Input, Page } from "../src/engine/page.ts";
import { runEngine } from "../tools/node-engine.ts";
import { commandPath, inProject } from "../tools/places.ts";

/** In the window, where the engine leaves and re-enters the program at every frame. Nobody waits, though. */
function runInWindow(path: string, options: string[], watcher: Partial<Page>) {
  const inputs: Input[] = [];
  const program = basename(path);
  const files = new Map([[program, readFileSync(path)]]);
  const end = () => void inputs.push({ kind: "stop" });
  return runEngine(
    { verb: "run", program, files, options: ["--clock", "12:00:00", ...options] },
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
    const { status, errors, changes } = await runInWindow(path, keys ? ["--keys", keys] : [], {
      wantsPicture: () => false,
    });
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
    execFileSync(commandPath, ["run", path, "--quiet", "--clock", "12:00:00", "--frames", folder, ...options]);
    return readdirSync(folder)
      .sort()
      .map((name) => sumOf(PNG.sync.read(readFileSync(join(folder, name))).data));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const sample of ["experiment/planets.bas", "course/11-billiards.bas"]) {
  test(`${sample} gives the native frames`, async (context) => {
    const path = inProject("samples", sample);
    const options = ["--cpu", "p3", "--seconds", "4"];
    // With the wall clock standing still, the window is never late, and leaves no picture out.
    context.mock.method(performance, "now", () => 0);
    const sums: string[] = [];
    await runInWindow(path, options, { show: (pixels) => void sums.push(sumOf(pixels)) });
    const native = withoutRepeats(nativeFrames(path, options));
    assert.ok(native.length > 100);
    assert.deepEqual(withoutRepeats(sums), native);
  });
}

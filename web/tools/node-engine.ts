// The engine under Node, with nobody watching: for the build and the tests.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import type { FileChanges } from "../src/drive/files.ts";
import { type EngineFactory, prepare } from "../src/engine/engine.ts";
import type { Job, Page } from "../src/engine/page.ts";
import { enginePath, type PageName } from "./places.ts";

export interface Result {
  status: number;
  output: string;
  errors: string;
  changes: FileChanges;
}

const loaded = new Map<PageName, { create: EngineFactory; code: WebAssembly.Module }>();

// It is built for a worker, of which it wants only the address.
function load(name: PageName): { create: EngineFactory; code: WebAssembly.Module } {
  const script = `(self) => { ${readFileSync(enginePath(name, ".js"), "utf8")}; return createEngine; }`;
  const code = new WebAssembly.Module(readFileSync(enginePath(name, ".wasm")));
  return { create: runInThisContext(script)({ location: { href: "" } }), code };
}

export async function runEngine(job: Job, watcher: Partial<Page> = {}, name: PageName = "playground"): Promise<Result> {
  const { create, code } = loaded.get(name) ?? load(name);
  loaded.set(name, { create, code });
  const result = { output: "", errors: "" };
  const ignore = (): void => {};
  const page: Page = {
    print: (line) => (result.output += `${line}\n`),
    warn: (line) => (result.errors += `${line}\n`),
    complain: ({ file, line, message }) => (result.errors += `${file}:${line}: ${message}\n`),
    wantsPicture: () => true,
    show: ignore,
    play: ignore,
    judge: ignore,
    printed: ignore,
    fail: ignore,
    caution: ignore,
    tell: ignore,
    recorded: ignore,
    debugged: ignore,
    answer: ignore,
    end: ignore,
    takeInput: () => undefined,
    sleep: () => Promise.resolve(),
    waitForInput: () => Promise.reject(new Error("The engine is paused, and nobody can tell it to go on.")),
    ...watcher,
  };
  const engine = await prepare(create, code, job, page);
  const status = await engine.run();
  return { status, ...result, changes: engine.drive.takeChanges() };
}

// The engine under Node, with nobody watching: for the build and the tests.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import type { FileChanges } from "../src/drive/files.ts";
import { type EngineFactory, prepare } from "../src/engine/engine.ts";
import type { Job, Page } from "../src/engine/page.ts";
import { enginePath } from "./places.ts";

export interface Result {
  status: number;
  output: string;
  errors: string;
  changes: FileChanges;
}

// It is built for a worker, of which it wants only the address.
const create: EngineFactory = runInThisContext(
  `(self) => { ${readFileSync(enginePath("playground", ".js"), "utf8")}; return createEngine; }`,
)({
  location: { href: "" },
});
const code = new WebAssembly.Module(readFileSync(enginePath("playground", ".wasm")));

export async function runEngine(job: Job, watcher: Partial<Page> = {}): Promise<Result> {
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

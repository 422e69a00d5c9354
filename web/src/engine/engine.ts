// One job on a fresh copy of the engine, in a worker or under Node.

import { folderOf, nameOf } from "../drive/paths.ts";
import { Drive, type FileSystem } from "./drive.ts";
import type { Job, Options, Page } from "./page.ts";

/** The part of Emscripten's `Module` that is used. */
interface Settings {
  page: Page & { exit(status: number): void };
  options: Options;
  noInitialRun: true;
  print(line: string): void;
  printErr(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void): void;
}

export type EngineFactory = (settings: Settings) => Promise<{ FS: FileSystem; callMain(words: string[]): void }>;

export interface Engine {
  drive: Drive;
  /** Gives the exit status. */
  run(): Promise<number>;
}

export async function prepare(create: EngineFactory, code: WebAssembly.Module, job: Job, page: Page): Promise<Engine> {
  let exit = (_status: number): void => {};
  const engine = await create({
    page: { ...page, exit: (status) => exit(status) },
    options: job.options,
    noInitialRun: true,
    print: (line) => page.print(line),
    printErr: (line) => page.warn(line),
    instantiateWasm: (imports, take) => void WebAssembly.instantiate(code, imports).then(take),
  });
  return {
    drive: new Drive(engine.FS, job.files, folderOf(job.program)),
    run: () =>
      new Promise((resolve) => {
        exit = resolve;
        engine.callMain([job.verb, nameOf(job.program)]);
      }),
  };
}

// Runs one job away from the page, so that no program can freeze it.
import { type Drive, withoutRoot } from "./drive.ts";
import { type EngineFactory, prepare } from "./engine.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Input, Job, Message, Page, Problem, View } from "./page.ts";

declare const createEngine: EngineFactory;

const mostPicturesUnderWay = 4;
const driveLookMilliseconds = 250;

const inputs: Input[] = [];
const spareBuffers: ArrayBuffer[] = [];
const output: string[] = [];
/** Why the engine could not start a job. It is shown only if nothing else explains a failure. */
const errorOutput: string[] = [];
let hasFailed = false;
let picturesUnderWay = 0;
let resting = false;
let hearMessage = (): void => {};
let drive: Drive | undefined;
let nextDriveLook = 0;

const post = (message: FromWorker, transfer: Transferable[] = []): void => postMessage(message, { transfer });
const nextMessage = (): Promise<void> => new Promise((resolve) => (hearMessage = resolve));

// Timers wait at least 4 ms, which a program that is late cannot spare.
const ownChannel = new MessageChannel();
function pass(milliseconds: number): Promise<unknown> {
  return new Promise((resolve) => {
    if (milliseconds >= 1) return void setTimeout(resolve, milliseconds);
    ownChannel.port1.onmessage = resolve;
    ownChannel.port2.postMessage(null);
  });
}

function reportFiles(): void {
  nextDriveLook = performance.now() + driveLookMilliseconds;
  const changes = drive?.takeChanges();
  if (changes?.size) post({ kind: "files", changes });
}

/** "GAME.BAS:12: error 5: ..." has a place. */
function report({ message: text, ...advice }: Message, isWarning: boolean): void {
  const [, file = "", line = "0", message = text] = /^(.*?):(\d+): (error .*)$/s.exec(text) ?? [];
  complain({ ...advice, file, line: Number(line), column: 0, message: withoutRoot(message), isWarning, isOfRun: true });
}

function complain(problem: Problem): void {
  hasFailed ||= !problem.isWarning;
  post({ kind: "problem", problem });
}

function show(pixels: Uint8Array, view: View): void {
  const spare = spareBuffers.pop();
  const buffer = spare?.byteLength === pixels.byteLength ? spare : new ArrayBuffer(pixels.byteLength);
  new Uint8Array(buffer).set(pixels);
  ++picturesUnderWay;
  post({ kind: "picture", pixels: buffer, view }, [buffer]);
}

const page: Page = {
  print: (line) => void output.push(`${line}\n`),
  warn: (line) => void errorOutput.push(line),
  complain,
  judge: (verdict) => post({ kind: "verdict", verdict }),
  wantsPicture: () => picturesUnderWay < mostPicturesUnderWay,
  show,
  play(samples) {
    if (samples.some((sample) => sample !== 0)) post({ kind: "sound", samples: samples.slice() });
  },
  printed: (text) => post({ kind: "printed", text }),
  fail: (message) => report(message, false),
  caution: (message) => report(message, true),
  tell: (message) => complain({ file: "", line: 0, column: 0, message, isWarning: true, isOfRun: true, isNews: true }),
  recorded: (json) => post({ kind: "recording", json }),
  end() {
    reportFiles();
    post({ kind: "ended" });
  },
  debugged: (state) => post({ kind: "debug", state }),
  answer: (text) => post({ kind: "answer", text }),
  takeInput: () => inputs.shift(),
  async sleep(milliseconds) {
    if (performance.now() > nextDriveLook) reportFiles();
    await pass(milliseconds);
    while (resting) await nextMessage();
  },
  async waitForInput() {
    reportFiles();
    while (inputs.length === 0) await nextMessage();
  },
};

async function start(code: WebAssembly.Module, job: Job): Promise<void> {
  const engine = await prepare(createEngine, code, job, page);
  drive = engine.drive;
  const status = await engine.run();
  reportFiles();
  if (status !== 0 && !hasFailed) report({ message: errorOutput.at(-1) ?? "The engine gave up." }, false);
  post({ kind: "exit", status, output: output.join("") });
}

function crash(cause: unknown): void {
  const text = cause instanceof Error ? cause.message : String(cause);
  const isTooDeep = /call stack|too much recursion/i.test(text);
  report({ message: isTooDeep ? "Out of stack space: calls nest deeper than this browser allows." : text }, false);
  post({ kind: "exit", status: 1, output: "" });
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.kind === "start") start(message.code, message.job).catch(crash);
  if (message.kind === "input") inputs.push(message.input);
  if (message.kind === "rest") resting = message.resting;
  if (message.kind === "shown") {
    --picturesUnderWay;
    spareBuffers.push(message.pixels);
  }
  hearMessage();
});

// Runs one job away from the page, so that no program can freeze it.
import createEngine from "generated:engine";
import type { Drive } from "./drive.ts";
import { prepare } from "./engine.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Input, Job, Page, View } from "./page.ts";

const mostPicturesUnderWay = 4;
const driveLookMilliseconds = 250;

const inputs: Input[] = [];
const spareBuffers: ArrayBuffer[] = [];
const output: string[] = [];
const warnings: string[] = [];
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
function report(text: string, isWarning: boolean): void {
  const [, file = "", line = "0", message = text] = /^(.*?):(\d+): (error .*)$/s.exec(text) ?? [];
  post({ kind: "problem", problem: { file, line: Number(line), column: 0, message, isWarning } });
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
  warn(line) {
    const warning = /: warning: (.*)/.exec(line)?.[1];
    if (warning) report(warning, true);
    else warnings.push(line);
  },
  complain: (problem) => post({ kind: "problem", problem }),
  wantsPicture: () => picturesUnderWay < mostPicturesUnderWay,
  show,
  play(samples) {
    if (samples.some((sample) => sample !== 0)) post({ kind: "sound", samples: samples.slice() });
  },
  fail(text) {
    warnings.length = 0; // it has just been written there too
    report(text, false);
  },
  end() {
    reportFiles();
    post({ kind: "ended" });
  },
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
  if (warnings.length > 0) report(warnings.join("\n"), status === 0);
  post({ kind: "exit", status, output: output.join("") });
}

function crash(cause: unknown): void {
  const text = cause instanceof Error ? cause.message : String(cause);
  const isTooDeep = /call stack|too much recursion/i.test(text);
  report(isTooDeep ? "Out of stack space: calls nest deeper than this browser allows." : text, false);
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

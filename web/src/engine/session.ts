// A job in a worker of its own, as the page sees it.
import engine from "generated:engine";
import script from "generated:worker";
import { decodeUri } from "../drive/files.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Input, Job, Problem, Verdict } from "./page.ts";

export interface Outcome {
  /** Null if it was cut off. */
  status: number | null;
  output: string;
  problems: Problem[];
  verdict?: Verdict;
}

// Both are part of the page, since a page that is opened as a file may fetch nothing.
const workerUrl = URL.createObjectURL(new Blob([engine.script, "\n", script], { type: "text/javascript" }));
const code = new Response(new Blob([decodeUri(engine.wasm)]).stream().pipeThrough(new DecompressionStream("deflate")))
  .arrayBuffer()
  .then((bytes) => WebAssembly.compile(bytes));

const graceMilliseconds = 1500;

export class Session {
  readonly outcome: Promise<Outcome>;
  private readonly worker = new Worker(workerUrl);
  private readonly problems: Problem[] = [];
  private verdict?: Verdict;
  private finish = (_status: number | null, _output: string): void => {};

  constructor(job: Job, listen: (message: FromWorker) => void = () => {}) {
    this.outcome = new Promise((resolve) => {
      this.finish = (status, output) => {
        this.worker.onmessage = null;
        this.worker.terminate();
        resolve({ status, output, problems: this.problems, verdict: this.verdict });
      };
    });
    const hear = (message: FromWorker): void => {
      if (message.kind === "problem") this.problems.push(message.problem);
      if (message.kind === "verdict") this.verdict = message.verdict;
      listen(message);
      if (message.kind === "exit") this.finish(message.status, message.output);
    };
    const fail = ({ message }: { message?: string }): void => {
      const text = `Retrace cannot run in this browser: ${message ?? "its worker did not start"}`;
      hear({ kind: "problem", problem: { file: "", line: 0, column: 0, message: text, isWarning: false } });
      this.finish(1, "");
    };
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
    this.worker.onerror = fail;
    code.then((compiled) => this.post({ kind: "start", code: compiled, job })).catch(fail);
  }

  post(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  send(input: Input): void {
    this.post({ kind: "input", input });
  }

  /** Lets the program close its files first, if it answers in time. */
  stop(): Promise<Outcome> {
    this.post({ kind: "rest", resting: false });
    this.send({ kind: "stop" });
    setTimeout(() => this.cutOff(), graceMilliseconds);
    return this.outcome;
  }

  cutOff(): void {
    this.finish(null, "");
  }
}

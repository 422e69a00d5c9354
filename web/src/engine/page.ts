// What passes between the C++ in ../../engine and the scripts.
import type { Files } from "../drive/files.ts";
import type { DebugState, Order } from "./debugging.ts";

export interface Job {
  verb: "run" | "measure" | "port" | "check" | "list" | "keywords" | "unpack" | "preview" | "arrange";
  files: Files;
  /** Its folder is the drive. */
  program: string;
  options: Options;
}

/** Each means what the command's option does. One that is missing or empty is left to the program. */
export interface Options {
  cpu?: string;
  adapter?: string;
  /** Such as "timer,flip". */
  cures?: string;
  clock?: string;
  keys?: string;
  seconds?: number;
  /** Opens the X-ray. */
  slow?: number;
  /** The text of a recording. */
  replay?: string;
  /** It pauses before the first statement. */
  paused?: boolean;
}

/** Something that the user could change. The command shows it as an option, and a page as a button. */
export interface Advice {
  kind: "adapter" | "cures" | "cpu" | "faster_cpu" | "keys" | "files";
  value: string;
}

/** It reads as `message`, then the advice, then `rest`. */
export interface Message {
  message: string;
  advice?: Advice;
  rest?: string;
}

export interface Problem extends Message {
  file: string;
  /** From 1; 0 where it is not known. */
  line: number;
  column: number;
  isWarning: boolean;
  /** It came up while the program ran, and not when its source was read. */
  isOfRun?: boolean;
  /** A warning that concerns whoever plays the program, and not only its author. */
  isNews?: boolean;
}

/** The lines that take the place of one. */
export interface LineChange {
  /** From 1. */
  line: number;
  lines: string[];
}

/** A change to the program's own file that was tried, and helps. */
export interface Edit {
  diff: string[];
  changes: LineChange[];
}

/** What measuring has found. */
export interface Verdict {
  /** Such as "for 3 s, until it ended". */
  duration: Message;
  topics: { name: string; remarks: (Message & { lines: string[]; listing: string[] })[] }[];
  edit?: Edit;
}

/** A picture, and how things stood when it was taken. */
export interface View {
  width: number;
  height: number;
  seconds: number;
  xray: boolean;
  paused: boolean;
  /** Whether the program shows a mouse pointer. */
  ownPointer: boolean;
  /** Of the statement that the X-ray marks. */
  file: string;
  line: number;
}

export interface KeyInput {
  kind: "key";
  scanCode: number;
  grey: boolean;
  down: boolean;
  /** What the user's layout makes of it; empty to leave that to the BIOS. */
  text: string;
  shortcut: boolean;
  /** It types nothing by itself, as an accent that waits for its letter. */
  dead: boolean;
  /** The bits of the BIOS's shift flags. */
  locks?: number;
}

export type Input =
  | KeyInput
  | { kind: "text"; text: string }
  /** In parts of the picture's width and height. */
  | { kind: "pointer"; x: number; y: number; button?: number; down?: boolean }
  | { kind: "cpu"; cpu: string }
  | { kind: "xray"; open: boolean }
  | { kind: "slow"; times: number }
  | { kind: "frame" | "trouble" | "stop" }
  | Order;

/** What the engine calls. The arrays are its own memory, and good only until the call returns. */
export interface Page {
  print(line: string): void;
  warn(line: string): void;
  complain(problem: Problem): void;
  /** Without cures it is called twice: with the diagnosis, and again when edits have been tried. */
  judge(verdict: Verdict): void;
  wantsPicture(): boolean;
  /** As ImageData has them. */
  show(pixels: Uint8Array, view: View): void;
  play(samples: Int16Array): void;
  /** The end of what the program has PRINTed since the call before. */
  printed(text: string): void;
  /** An error has ended the program. */
  fail(report: Message): void;
  /** The program has asked for something that this PC lacks, and goes on. */
  caution(warning: Message): void;
  tell(news: string): void;
  /** Gives the text of the run's recording, as soon as the program has ended. Only the playground records, and gives an empty text if a value was set. */
  recorded(json: string): void;
  /** The program is over, and its screen stays until "stop". */
  end(): void;
  debugged(state: DebugState): void;
  /** The value of an Immediate line, or why an order was refused. */
  answer(text: string): void;
  takeInput(): Input | undefined;
  sleep(milliseconds: number): Promise<void>;
  waitForInput(): Promise<void>;
}

export const sampleRate = 44_100;

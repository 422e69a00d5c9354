// What passes between the C++ in ../../engine and the scripts.

/** Paths with "/" between folders. One that ends in "/" is an empty folder. */
export type Files = Map<string, Uint8Array>;

/** Null stands for a file that is gone. */
export type FileChanges = Map<string, Uint8Array | null>;

export interface Job {
  verb: "run" | "measure" | "port" | "check" | "list" | "keywords";
  files: Files;
  /** Its folder is the drive. */
  program: string;
  /** As on the command line. */
  options: string[];
}

export interface Problem {
  file: string;
  /** From 1; 0 where it is not known. */
  line: number;
  column: number;
  message: string;
  isWarning: boolean;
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
  | { kind: "pause" | "go" | "statement" | "frame" | "trouble" | "stop" };

/** What the engine calls. The arrays are its own memory, and good only until the call returns. */
export interface Page {
  print(line: string): void;
  warn(line: string): void;
  complain(problem: Problem): void;
  wantsPicture(): boolean;
  /** As ImageData has them. */
  show(pixels: Uint8Array, view: View): void;
  play(samples: Int16Array): void;
  /** An error has ended the program. */
  fail(report: string): void;
  /** The program is over, and its screen stays until "stop". */
  end(): void;
  takeInput(): Input | undefined;
  sleep(milliseconds: number): Promise<void>;
  waitForInput(): Promise<void>;
}

export const sampleRate = 44_100;

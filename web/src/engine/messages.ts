// What a session and its worker say to each other.
import type { FileChanges } from "../drive/files.ts";
import type { DebugState } from "./debugging.ts";
import type { Input, Job, Problem, Verdict, View } from "./page.ts";

export interface Picture {
  /** As ImageData has them. */
  pixels: ArrayBuffer;
  view: View;
}

export type ToWorker =
  | { kind: "start"; code: WebAssembly.Module; job: Job }
  | { kind: "input"; input: Input }
  | { kind: "rest"; resting: boolean }
  /** A picture's buffer comes back, to be filled again. */
  | { kind: "shown"; pixels: ArrayBuffer };

export type FromWorker =
  | ({ kind: "picture" } & Picture)
  | { kind: "sound"; samples: Int16Array }
  | { kind: "problem"; problem: Problem }
  | { kind: "files"; changes: FileChanges }
  | { kind: "printed"; text: string }
  | { kind: "verdict"; verdict: Verdict }
  | { kind: "recording"; json: string }
  | { kind: "debug"; state: DebugState }
  | { kind: "answer"; text: string }
  | { kind: "ended" }
  | { kind: "exit"; status: number; output: string };

// What passes between the playground and the debugger, in ../../engine/debugging.cpp.

export interface Breakpoint {
  line: number;
  /** Empty for none. */
  condition: string;
}

/** An expression whose change stops the program, as it is meant in that routine. */
export interface Stop {
  routine: string;
  expression: string;
}

export type Move =
  | "pause"
  | "go"
  | "statement"
  | "over"
  | "out"
  | "back"
  | "frameBack"
  | "breakpointBack"
  | "damageBack"
  | "chosenPixelBack";

export type Order =
  | { kind: Move }
  | { kind: "runTo"; file: string; line: number }
  | { kind: "changeBack"; expression: string }
  | { kind: "time"; seconds: number }
  | { kind: "immediate"; text: string }
  | { kind: "breakpoints"; file: string; breakpoints: Breakpoint[] }
  /** Says what each pause is to show. `opened` has the expressions whose parts are wanted. */
  | { kind: "inspect"; call: number; watches: string[]; opened: string[]; stops: Stop[] };

export interface Variable {
  name: string;
  value: string;
  expression: string;
  partCount: number;
  /** The first of them, if it is opened. */
  parts: Variable[];
  /** Only a watch that has a value has this. */
  routine?: string;
}

export interface Pause {
  kind: "paused";
  reason: string;
  seconds: number;
  /** The latest time that the run has had. */
  end: number;
  /** The innermost comes first. */
  calls: { name: string; file: string; line: number }[];
  /** The one whose variables these are. */
  call: number;
  own: Variable[];
  shared: Variable[];
  watches: Variable[];
}

export type DebugState = Pause | { kind: "going" | "travelling"; progress: number };

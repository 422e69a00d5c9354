/** A lesson or the experiment, as tools/examples.ts reads it from samples/. */
export interface Example {
  /** Its place in the address, as in "lesson=2". */
  id: string;
  title: string;
  html: string;
  /** By name. The first is the one to run. */
  programs: Record<string, string>;
  cpu: string;
  flashes: boolean;
}

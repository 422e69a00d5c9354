// What the playground asks of the engine.
import type { FromWorker } from "../engine/messages.ts";
import type { Job, Options } from "../engine/page.ts";
import { type Outcome, Session } from "../engine/session.ts";
import type { Project } from "../storage/project.ts";

const mostSeconds = 60;

export const givenUp = `This was given up after ${mostSeconds} seconds. Try a slower CPU.`;

export function jobFor(verb: Job["verb"], { files, program, settings }: Project, more: Options = {}): Job {
  const { cpu, adapter, cures } = settings;
  return { verb, files, program, options: { cpu, adapter, cures: cures.join(), ...more } };
}

/** Runs one job at a time. One that a later job has replaced gives nothing. */
export class LatestJob {
  private session?: Session;

  async run(job: Job, listen?: (message: FromWorker) => void): Promise<Outcome | undefined> {
    this.cancel();
    const session = new Session(job, listen);
    this.session = session;
    const deadline = setTimeout(() => session.cutOff(), mostSeconds * 1000);
    const outcome = await session.outcome;
    clearTimeout(deadline);
    return session === this.session ? outcome : undefined;
  }

  cancel(): void {
    this.session?.cutOff();
    this.session = undefined;
  }
}

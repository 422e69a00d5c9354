// The workloads of scripts/bench in the page's two engines, under Node. Pictures are made, and nobody waits for them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Input, Options } from "../src/engine/page.ts";
import { runEngine } from "../tools/node-engine.ts";
import { inProject } from "../tools/places.ts";

type EngineName = "player" | "playground";

async function bestOfThree(engine: EngineName, source: string, options: Options): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 3; ++run) {
    const inputs: Input[] = [];
    const page = { end: () => void inputs.push({ kind: "stop" }), takeInput: () => inputs.shift() };
    const files = new Map([["A.BAS", Buffer.from(source)]]);
    const start = performance.now();
    const { status, errors } = await runEngine({ verb: "run", program: "A.BAS", files, options }, page, engine);
    if (status !== 0) throw new Error(errors);
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

async function microsecondsARound(engine: EngineName, source: string): Promise<number> {
  const time = (rounds: number) =>
    bestOfThree(engine, source.replace('VAL(ENVIRON$("ROUNDS"))', `${rounds}`), { cpu: "10000000" });
  const short = await time(1);
  for (let rounds = 4; ; rounds *= 4) {
    const more = (await time(rounds)) - short;
    if (more > 200) return (1000 * more) / (rounds - 1);
  }
}

async function report(folder: string, unit: string, measure: (engine: EngineName, source: string) => Promise<number>) {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".bas"))) {
    const source = readFileSync(join(folder, name), "utf8");
    const [player, playground] = [await measure("player", source), await measure("playground", source)];
    console.log(`${name}: player ${player.toFixed(2)}, playground ${playground.toFixed(2)} ${unit}`);
  }
}

await report(inProject("tests/workloads"), "µs a round", microsecondsARound);
await report(
  inProject("tests/workloads/machine-code"),
  "times real time",
  async (engine, source) => 1000 / (await bestOfThree(engine, source, { seconds: 1 })),
);

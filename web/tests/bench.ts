// The figures of docs/performance.md for the browser. Run it on an idle machine.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { commandPath, inProject, playerPath } from "../tools/places.ts";
import { secondsShown, startBrowser } from "./browser.ts";

const { browser, site, visit, close } = await startBrowser();
const exported = inProject("build/web/planets.html");
execFileSync(commandPath, ["export", inProject("samples/experiment/planets.bas"), "--cpu", "p3", "-o", exported]);
console.log(`The player, gzipped: ${gzipSync(readFileSync(playerPath)).length} bytes`);

async function firstPicture(address: string): Promise<number> {
  const page = await visit("about:blank");
  await page.addInitScript(`window.first = new Promise((seen) =>
    new MutationObserver(() => seen(performance.now())).observe(document, { subtree: true, attributeFilter: ["data-seconds"] }))`);
  await page.goto(address);
  const milliseconds = Number(await page.evaluate("first"));
  await page.context().close();
  return milliseconds;
}

for (const [name, address] of Object.entries({ player: pathToFileURL(exported).href, playground: site })) {
  const times: number[] = [];
  for (let run = 0; run < 5; ++run) times.push(Math.round(await firstPicture(address)));
  console.log(`First picture of the ${name}: ${times.sort((a, b) => a - b).join(", ")} ms`);
}

const devTools = await browser.newBrowserCDPSession();
const page = await visit();
async function reading() {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const total = (wanted: RegExp) =>
    processInfo.reduce((sum, { type, cpuTime }) => sum + (wanted.test(type) ? cpuTime : 0), 0);
  return { wall: performance.now() / 1000, virtual: await secondsShown(page), tab: total(/renderer/), all: total(/./) };
}

for (const view of ["monitor", "X-ray"]) {
  if (view === "X-ray") await page.click("#xray");
  await page.waitForTimeout(3000);
  const before = await reading();
  await page.waitForTimeout(10_000);
  const after = await reading();
  const rate = (of: keyof typeof after) => ((after[of] - before[of]) / (after.wall - before.wall)).toFixed(2);
  console.log(
    `Planets at p3, ${view}: ${rate("virtual")} of real time; cores: tab ${rate("tab")}, browser ${rate("all")}`,
  );
}

// The fish tank is left to swim for a minute, in real time.
await page.goto(new URL("#lesson=12", site).href);
await page.click("#xray");
await page.click("#run-anyway");
await page.waitForTimeout(60_500);
await page.click("#debug");
await page.locator("#callers li").first().waitFor();
const steps: number[] = [];
for (let step = 0; step < 5; ++step) {
  const milliseconds = await page.evaluate(`new Promise((shown) => {
    const start = performance.now();
    new MutationObserver(() => shown(performance.now() - start)).observe(document.querySelector("#source"), { subtree: true, childList: true });
    document.querySelector("#debug-moves [title*='Shift+F8']").click();
  })`);
  steps.push(Math.round(Number(milliseconds)));
}
console.log(`One step back after ${await secondsShown(page)} s: ${steps.sort((a, b) => a - b).join(", ")} ms`);
await close();

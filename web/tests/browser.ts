// Chromium on the built playground, served as any static host would.
import { execFileSync } from "node:child_process";
import { context } from "esbuild";
import { type BrowserContextOptions, chromium, type Frame, type Page } from "playwright-core";
import { siteFolder } from "../tools/places.ts";

export async function startBrowser() {
  const bundler = await context({});
  const { port } = await bundler.serve({ servedir: siteFolder, host: "127.0.0.1", port: 0 });
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath });
  const site = `http://127.0.0.1:${port}/`;
  const errors: string[] = [];
  return {
    browser,
    site,
    /** What the pages' scripts have thrown. */
    errors,
    /** In a profile of its own. */
    async visit(address = "", options: BrowserContextOptions = {}): Promise<Page> {
      const profile = await browser.newContext({ viewport: { width: 1366, height: 700 }, ...options });
      profile.on("weberror", (error) => errors.push(String(error.error())));
      const page = await profile.newPage();
      await page.goto(new URL(address, site).href);
      return page;
    },
    close: () => Promise.all([browser.close(), bundler.dispose()]),
  };
}

/** Of virtual time, at the picture on the monitor. */
export const secondsShown = async (page: Page | Frame): Promise<number> =>
  Number(await page.locator("canvas").getAttribute("data-seconds"));

export const pictureOf = (page: Page | Frame): Promise<string> =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** Waits until the middle of the monitor has that colour, such as "aa0000". */
export const showsColour = (page: Page | Frame, colour: string): Promise<unknown> =>
  page.waitForFunction((wanted) => {
    const canvas = document.querySelector("canvas");
    const pixel = canvas?.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
    return pixel && [...pixel.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("") === wanted;
  }, colour);

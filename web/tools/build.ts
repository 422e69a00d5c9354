// Makes the playground and the player from the sources and the compiled engine.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type OnLoadResult, type Plugin } from "esbuild";
import { readExamples } from "./examples.ts";
import { runEngine } from "./node-engine.ts";
import { licenceNotices } from "./notices.ts";
import { enginePath, inProject, playerPath, siteFolder } from "./places.ts";

const source = (path: string): string => inProject("web/src", path);

const keywords = (await runEngine({ verb: "keywords", files: new Map(), program: "", options: [] })).output;

/** What src/engine/generated.d.ts declares. */
const generated: Record<string, () => OnLoadResult | Promise<OnLoadResult>> = {
  engine: () => ({ contents: readFileSync(enginePath(".js")), loader: "js" }),
  wasm: () => ({ contents: gzipSync(readFileSync(enginePath(".wasm")), { level: 9 }), loader: "binary" }),
  worker: async () => ({ contents: await bundle("engine/worker.ts"), loader: "text" }),
  keywords: () => ({ contents: JSON.stringify(keywords.trim().split(" ").sort()), loader: "json" }),
  examples: () => ({ contents: JSON.stringify(readExamples()), loader: "json" }),
};

const generator: Plugin = {
  name: "generated",
  setup(bundler) {
    bundler.onResolve({ filter: /^generated:/ }, ({ path }) => ({
      path: path.replace(/.*:/, ""),
      namespace: "generated",
    }));
    bundler.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => generated[path]?.());
  },
};

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [source(entry)],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    plugins: [generator],
    logLevel: "warning",
  });
  return outputFiles.map(({ text }) => text).join("");
}

const withNotices = (script: string, withEditor: boolean): string => `/*!\n${licenceNotices(withEditor)}*/\n${script}`;

mkdirSync(siteFolder, { recursive: true });
copyFileSync(source("playground/index.html"), join(siteFolder, "index.html"));
writeFileSync(join(siteFolder, "playground.css"), await bundle("playground/playground.css"));
writeFileSync(join(siteFolder, "playground.js"), withNotices(await bundle("playground/main.ts"), true));

const style = await bundle("player/player.css");
const script = withNotices(await bundle("player/main.ts"), false);
const player = readFileSync(source("player/player.html"), "utf8")
  .replace("/*STYLE*/", () => style)
  .replace("/*SCRIPT*/", () => script);
mkdirSync(dirname(playerPath), { recursive: true });
writeFileSync(playerPath, player);

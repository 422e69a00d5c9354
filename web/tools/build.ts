// Makes the playground, the player and a gallery's index from the sources and the compiled engine.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build, type OnLoadResult, type Plugin, transformSync } from "esbuild";
import { readExamples } from "./examples.ts";
import { runEngine } from "./node-engine.ts";
import { licenceNotices } from "./notices.ts";
import { enginePath, inProject, type PageName, pagesFolder, siteFolder } from "./places.ts";

const source = (path: string): string => inProject("web/src", path);

const keywords = (await runEngine({ verb: "keywords", files: new Map(), program: "", options: {} })).output;

const engineOf = (page: PageName): string =>
  JSON.stringify({
    script: transformSync(readFileSync(enginePath(page, ".js")), { minify: true }).code,
    wasm: `data:;base64,${deflateSync(readFileSync(enginePath(page, ".wasm")), { level: 9 }).toString("base64")}`,
  }).replaceAll("<", "\\u003c");

/** What src/engine/generated.d.ts declares. */
const generated: Record<string, (page: PageName) => OnLoadResult | Promise<OnLoadResult>> = {
  // `retrace export` replaces the player's engine with a user's C++, so that one is not a part of the script.
  engine: (page) =>
    page === "player"
      ? { contents: 'export default JSON.parse(document.getElementById("engine").text)' }
      : { contents: engineOf(page), loader: "json" },
  worker: async (page) => ({ contents: (await bundle(page, "engine/worker.ts")).text, loader: "text" }),
  keywords: () => ({ contents: JSON.stringify(keywords.trim().split(" ").sort()), loader: "json" }),
  examples: () => ({ contents: JSON.stringify(readExamples()), loader: "json" }),
};

const generatorFor = (page: PageName): Plugin => ({
  name: "generated",
  setup(bundler) {
    bundler.onResolve({ filter: /^generated:/ }, ({ path }) => ({
      path: path.replace(/.*:/, ""),
      namespace: "generated",
    }));
    bundler.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => generated[path]?.(page));
  },
});

async function bundle(page: PageName, entry: string): Promise<{ text: string; sources: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [source(entry)],
    bundle: true,
    minify: true,
    target: ["chrome108", "firefox121", "safari16.4"], // as src/ui/browser-check.html says
    write: false,
    metafile: true,
    plugins: [generatorFor(page)],
    logLevel: "warning",
  });
  return { text: outputFiles.map(({ text }) => text).join(""), sources: Object.keys(metafile.inputs) };
}

async function partsOf(page: PageName, htmlFile: string): Promise<{ html: string; style: string; script: string }> {
  const { text, sources } = await bundle(page, `${page}/main.ts`);
  const stray = sources.find((path) => page === "player" && path.includes("src/playground/"));
  if (stray) throw new Error(`The player must hold nothing of the playground, but it imports ${stray}.`);
  const check = readFileSync(source("ui/browser-check.html"), "utf8");
  return {
    html: readFileSync(source(`${page}/${htmlFile}`), "utf8").replace("<!--BROWSER CHECK-->", () => check),
    style: (await bundle(page, `${page}/${page}.css`)).text,
    script: `/*!\n${licenceNotices(sources)}*/\nif (window.canRunRetrace) {${text}}`,
  };
}

const playground = await partsOf("playground", "index.html");
mkdirSync(siteFolder, { recursive: true });
writeFileSync(join(siteFolder, "index.html"), playground.html);
writeFileSync(join(siteFolder, "playground.css"), playground.style);
writeFileSync(join(siteFolder, "playground.js"), playground.script);

cpSync(siteFolder, join(pagesFolder, "playground"), { recursive: true });

for (const page of ["player", "gallery"] as const) {
  const { html, style, script } = await partsOf(page, `${page}.html`);
  writeFileSync(
    join(pagesFolder, `${page}.html`),
    html
      .replace('"ENGINE"', () => engineOf(page))
      .replace("/*STYLE*/", () => style)
      .replace("/*SCRIPT*/", () => script),
  );
}

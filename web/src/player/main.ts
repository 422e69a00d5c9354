// The page that `retrace export` fills.
import type { FileChanges, Files } from "../engine/page.ts";
import { nameOf } from "../engine/paths.ts";
import { button, byId, download, make } from "./dom.ts";
import { describe, Player } from "./player.ts";

/** As cli/src/export.cpp writes it. Each file is a data: URI. */
interface Game {
  program: string;
  options: string[];
  files: Record<string, string>;
}

const decode = (uri: string): Uint8Array =>
  Uint8Array.from(atob(uri.slice(uri.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));

const game: Game = JSON.parse(byId("game", HTMLScriptElement).text);
const files: Files = new Map(Object.entries(game.files).map(([path, uri]) => [path, decode(uri)]));
const written = new Set<string>();
const problems = byId("problems", HTMLElement);
const status = make("span", { className: "status", role: "status" });
const saved = make("span", { className: "saved" });

const player = new Player(byId("player", HTMLElement), {
  stateChanged: (state) => (status.textContent = state === "running" ? "" : "The program has ended."),
  problemFound(problem) {
    if (!problem.isWarning) problems.append(make("pre", {}, describe(problem)));
  },
});

function keep(changes: FileChanges): void {
  for (const [path, bytes] of changes) {
    if (bytes) files.set(path, bytes);
    else files.delete(path);
    if (bytes && !path.endsWith("/")) written.add(path);
    else written.delete(path);
  }
  const save = (path: string): void => download(nameOf(path), files.get(path) ?? "");
  saved.replaceChildren(...[...written].map((path) => button(`Download ${nameOf(path)}`, () => save(path))));
}

async function start(): Promise<void> {
  problems.replaceChildren();
  await player.start(() => ({ verb: "run", files, program: game.program, options: game.options }), keep);
  if (window === top || navigator.userActivation?.isActive) player.focus(); // a frame must not take it unasked
}

document.title = nameOf(game.program);
player.bar.prepend(button("Restart", () => void start()));
player.bar.append(saved, status);
void start();

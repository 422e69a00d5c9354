// The page that `retrace export` fills. A gallery has it empty, and its address then names the program.
import { decodeFiles, type Files } from "../drive/files.ts";
import type { Conflict } from "../drive/merge.ts";
import type { Advice, Options } from "../engine/page.ts";
import { type GalleryProgram, loadProgram } from "../gallery/data.ts";
import { Keeper } from "../storage/keeper.ts";
import { RunFiles } from "../storage/run-files.ts";
import { adviceOf, cpuName } from "../ui/advice.ts";
import { ask } from "../ui/ask.ts";
import { describeConflicts } from "../ui/conflicts.ts";
import { button, byId, chooseFiles, make, messageOf } from "../ui/dom.ts";
import { saveStatus } from "../ui/save-status.ts";
import { backLink, sourceButtons } from "./gallery-extras.ts";
import { describe, Player } from "./player.ts";
import { SavesMenu } from "./saves-menu.ts";

interface Game {
  title: string;
  program: string;
  options: Options;
  files: Files;
  inGallery?: GalleryProgram;
}

async function findGame(): Promise<Game> {
  // As cli/src/export.cpp writes it.
  const exported = JSON.parse(byId("data", HTMLScriptElement).text);
  if (exported) return { ...exported, files: decodeFiles(exported.files) };
  byId("header", HTMLElement).append(backLink());
  addEventListener("hashchange", () => location.reload());
  const { about, files } = await loadProgram("", location.hash.slice(1));
  return { title: about.title, program: about.program, options: { cpu: about.cpu }, files, inGallery: about };
}

function speedChooser(chosen: string, change: (cpu: string) => void): HTMLSelectElement {
  const names = new Set(["xt", "at", "386", "486", "p3", chosen]);
  const options = [...names].map(
    (name) => new Option(name ? `Speed of ${cpuName(name)}` : "Its own speed", name, false, name === chosen),
  );
  const select = make("select", { ariaLabel: "Speed" }, ...options);
  select.onchange = () => change(select.value);
  return select;
}

async function play({ title, program, options, files, inGallery }: Game): Promise<void> {
  document.title = byId("title", HTMLElement).textContent = title;
  const keeper = new Keeper("retrace-saves");
  const draft = await keeper.loadOver({
    id: `${location.pathname} ${inGallery?.path ?? program}`, // so a new version at the same address finds the saves
    title: program,
    program,
    settings: { cpu: "", adapter: "", cures: [] },
    files,
    backups: new Map(),
  });
  const usualCpu = files.has(program) ? "486" : ""; // compiled C++ has no source here, and defaults of its own
  const speed = speedChooser(draft.project.settings.cpu || options.cpu?.toLowerCase() || usualCpu, (cpu) => {
    draft.change({ settings: { ...draft.project.settings, cpu } });
    if (cpu) player.send({ kind: "cpu", cpu });
    else void start();
    player.keyboard.focus();
  });

  const status = make("span", { className: "status", role: "status" });
  const player = new Player(byId("player", HTMLElement), {
    stateChanged: (state) => (status.textContent = state === "running" ? "" : "The program has ended."),
    problemFound(problem) {
      if (problem.isNews) player.problems.append(make("li", {}, `${problem.message}.`));
      if (!problem.isWarning) complain(describe(problem), ...adviceOf(problem, follow));
    },
  });
  const menu = new SavesMenu(keeper, draft, async (change) => {
    await player.stop();
    try {
      change();
    } finally {
      await start();
    }
  });

  function complain(...words: (Node | string)[]): void {
    player.problems.append(make("li", { className: "error" }, ...words));
  }

  function tellOf(conflicts: Conflict[]): void {
    if (conflicts.length > 0) complain(`${describeConflicts(conflicts, "in two tabs at once")} See Saves.`);
  }

  function follow({ kind, value }: Advice): void {
    if (kind === "files") chooseFiles((chosen) => void menu.restore(chosen));
    if (kind !== "adapter" && kind !== "cpu") return;
    if (kind === "cpu") speed.value = value;
    draft.change({ settings: { ...draft.project.settings, [kind]: value } });
    void start();
  }

  async function start(): Promise<void> {
    await player.start(() => {
      player.problems.replaceChildren();
      const { files, settings } = draft.project;
      const runFiles = new RunFiles(draft, program);
      // The card that the user has been advised to choose takes the place of the author's.
      const adapter = settings.adapter || options.adapter;
      return {
        job: { verb: "run", files, program, options: { ...options, adapter, cpu: speed.value } },
        filesChanged: (changes) => tellOf(runFiles.take(changes).conflicts),
      };
    });
    if (window === top || navigator.userActivation?.isActive) player.keyboard.focus(); // a frame must not take it unasked
  }

  keeper.listen({ conflicts: (_, conflicts) => tellOf(conflicts) });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) void menu.restore(event.dataTransfer.files);
  });
  player.bar.prepend(
    button("Restart", () => void start()),
    speed,
  );
  player.bar.append(
    button("Saves", () => menu.open()),
    ...(inGallery ? sourceButtons(inGallery) : []),
    saveStatus(keeper),
    status,
  );
  const warning = make("p", {}, "Flashing pictures can cause seizures in people with photosensitive epilepsy.");
  if (!inGallery?.flashes || (await ask("This program flashes.", "Run it", warning))) await start();
}

findGame().then(play, (error) =>
  byId("player", HTMLElement).append(make("p", { className: "error" }, messageOf(error))),
);

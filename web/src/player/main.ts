// The page that `retrace export` fills.
import { withFolders } from "../drive/files.ts";
import type { Conflict } from "../drive/merge.ts";
import { nameOf } from "../drive/paths.ts";
import type { Advice, Options } from "../engine/page.ts";
import { Keeper } from "../storage/keeper.ts";
import { RunFiles } from "../storage/run-files.ts";
import { adviceOf } from "../ui/advice.ts";
import { describeConflicts } from "../ui/conflicts.ts";
import { button, byId, chooseFiles, make } from "../ui/dom.ts";
import { saveStatus } from "../ui/save-status.ts";
import { describe, Player } from "./player.ts";
import { SavesMenu } from "./saves-menu.ts";

/** As cli/src/export.cpp writes it. Each file is a data: URI. */
interface Game {
  program: string;
  options: Options;
  files: Record<string, string>;
}

const decode = (uri: string): Uint8Array =>
  Uint8Array.from(atob(uri.slice(uri.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));

async function play({ program, options, files }: Game): Promise<void> {
  document.title = nameOf(program);
  const keeper = new Keeper("retrace-saves");
  const draft = await keeper.loadOver({
    id: `${location.pathname} ${program}`, // so a new version at the same address finds the saves
    title: nameOf(program),
    program,
    settings: { cpu: "", adapter: "", cures: [] },
    files: withFolders(new Map(Object.entries(files).map(([path, uri]) => [path, decode(uri)]))),
    backups: new Map(),
  });

  const status = make("span", { className: "status", role: "status" });
  const player = new Player(byId("player", HTMLElement), {
    stateChanged: (state) => (status.textContent = state === "running" ? "" : "The program has ended."),
    problemFound(problem) {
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
    if (kind !== "adapter") return;
    draft.change({ settings: { ...draft.project.settings, adapter: value } });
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
        job: { verb: "run", files, program, options: { ...options, adapter } },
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
  player.bar.prepend(button("Restart", () => void start()));
  player.bar.append(
    button("Saves", () => menu.open()),
    saveStatus(keeper),
    status,
  );
  await start();
}

void play(JSON.parse(byId("game", HTMLScriptElement).text));

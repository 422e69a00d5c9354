// The cards of a project's programs. Each is made by a job of its own, so one that hangs costs only its card.
import type { Files } from "../drive/files.ts";
import { isProgram, stemOf } from "../drive/paths.ts";
import type { Picture } from "../engine/messages.ts";
import { Session } from "../engine/session.ts";
import { Cards } from "../gallery/cards.ts";
import type { ShownEntry } from "../gallery/entry.ts";
import { button, make } from "../ui/dom.ts";

const mostSeconds = 30;
const mostJobs = 4;
const refreshMilliseconds = 1500;

async function addressOf({ pixels, view: { width, height } }: Picture): Promise<string> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
  return URL.createObjectURL(await canvas.convertToBlob());
}

const givenUp = (path: string): ShownEntry => ({
  path,
  title: stemOf(path),
  status: "error",
  message: "Retrace gave up on it.",
  picture: null,
  film: null,
  player: null,
  date: null,
  mode: null,
  cpu: null,
  similar_to: null,
  flashes: false,
});

/** The engine sorts and folds, as it does for the command. */
async function arranged(entries: ShownEntry[]): Promise<ShownEntry[]> {
  const bytes = new TextEncoder().encode(
    JSON.stringify(entries.map((entry) => ({ score: 0, line_hashes: [], ...entry }))),
  );
  const job = { verb: "arrange", files: new Map([["entries", bytes]]), program: "entries", options: {} } as const;
  const frames = new Map(entries.map((entry) => [entry.path, entry.frames]));
  const sorted: ShownEntry[] = JSON.parse((await new Session(job).outcome).output);
  return sorted.map((entry) => ({ ...entry, frames: frames.get(entry.path) }));
}

export class Previews {
  private readonly cards: Cards;
  private readonly progress = make("span", { className: "status", role: "status" });
  private readonly dialog = make("dialog", { id: "previews", ariaLabel: "Programs" });
  private readonly sessions = new Set<Session>();
  private entries: ShownEntry[] = [];
  /** The programs that the cards are of. */
  private programs: Files = new Map();

  constructor(open: (entry: ShownEntry) => void) {
    this.cards = new Cards((entry) => {
      const opener = button("", () => {
        this.dialog.close();
        open(entry);
      });
      return Object.assign(opener, { className: "opener" });
    });
    const close = button("Close", () => this.dialog.close());
    this.dialog.append(
      make("div", { className: "bar" }, make("h2", {}, "Programs"), this.progress, close),
      this.cards.element,
    );
    document.body.append(this.dialog);
  }

  async open(files: Files): Promise<void> {
    this.dialog.showModal();
    const programs = new Map([...files].filter(([path]) => isProgram(path)));
    if (
      programs.size === this.programs.size &&
      [...programs].every(([path, bytes]) => this.programs.get(path) === bytes)
    )
      return;
    this.forget();
    this.programs = programs;
    const waiting = [...programs.keys()];
    const entries: ShownEntry[] = [];
    this.entries = entries;
    const isWanted = (): boolean => this.programs === programs;
    let nextRefresh = 0;
    const work = async (): Promise<void> => {
      for (let path = waiting.shift(); path !== undefined && isWanted(); path = waiting.shift()) {
        entries.push(await this.preview(files, path));
        if (!isWanted()) return;
        this.progress.textContent = `Tried ${entries.length} of ${programs.size}`;
        if (performance.now() < nextRefresh) continue;
        nextRefresh = performance.now() + refreshMilliseconds;
        this.cards.show(entries);
      }
    };
    await Promise.all(Array.from({ length: Math.min(navigator.hardwareConcurrency || 1, mostJobs) }, work));
    const sorted = await arranged(entries);
    if (!isWanted()) return;
    this.cards.show(sorted);
    this.progress.textContent = "";
  }

  forget(): void {
    for (const session of this.sessions) session.cutOff();
    for (const { picture, frames = [] } of this.entries)
      for (const address of [picture ?? "", ...frames]) URL.revokeObjectURL(address);
    this.programs = new Map();
    this.entries = [];
    this.cards.show([]);
  }

  private async preview(files: Files, path: string): Promise<ShownEntry> {
    const pictures: Picture[] = [];
    const session = new Session({ verb: "preview", files, program: path, options: {} }, (message) => {
      if (message.kind === "picture") pictures.push(message);
    });
    this.sessions.add(session);
    const deadline = setTimeout(() => session.cutOff(), mostSeconds * 1000);
    const { status, output } = await session.outcome;
    clearTimeout(deadline);
    this.sessions.delete(session);
    if (status !== 0) return givenUp(path);
    const [picture = null, ...frames] = await Promise.all(pictures.map(addressOf));
    return { ...JSON.parse(output)[0], path, picture, frames };
  }
}

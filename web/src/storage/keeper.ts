// The one owner of saving. It holds each draft until the store has it, tries again after a refusal, keeps the tabs
// in step, and asks before the page is left with anything unsaved.
import type { Files } from "../drive/files.ts";
import type { Conflict } from "../drive/merge.ts";
import { Draft } from "./draft.ts";
import type { Project } from "./project.ts";
import { type Entry, type Snapshot, Store } from "./store.ts";

const retryMilliseconds = 2000;

interface Events {
  /** `unsaved` or `failure` may have changed. */
  state(): void;
  changed(draft: Draft, before: Project): void;
  /** This tab or another has written to the store. */
  stored(): void;
  conflicts(draft: Draft, conflicts: Conflict[]): void;
  deletedElsewhere(draft: Draft): void;
  blocked(isBlocked: boolean): void;
}

/** What a tab tells the others after it has written. */
interface News {
  id: string;
  conflicts: Conflict[];
}

export class Keeper {
  /** Why the browser does not save, or empty. */
  failure = "";
  private readonly store: Store;
  private readonly otherTabs: BroadcastChannel;
  private readonly listeners: Partial<Events>[] = [];
  private readonly drafts = new Map<string, Draft>();
  private readonly closing = new Set<Draft>();
  private lastRound = Promise.resolve();
  private nextRound?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  private hasAskedToPersist = false;

  constructor(name: string) {
    this.store = new Store(name, {
      blocked: (isBlocked) => this.emit("blocked", isBlocked),
      closed: () => {
        for (const draft of this.drafts.values()) if (draft.wasStored) draft.markUnsaved();
        void this.sync();
      },
    });
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = ({ data }: MessageEvent<News>) => void this.hear(data);
    // A tab that the browser had frozen has missed the news.
    document.addEventListener("visibilitychange", () => void this.sync());
    addEventListener("focus", () => void this.sync());
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.length === 0) return;
      event.preventDefault();
      event.returnValue = true; // Chrome before 119 needs this instead
    });
  }

  get unsaved(): Project[] {
    return [...this.drafts.values()].filter((draft) => !draft.isSaved).map((draft) => draft.project);
  }

  listen(listener: Partial<Events>): void {
    this.listeners.push(listener);
  }

  /** The stored projects, and those that are still waiting to be stored. */
  async list(): Promise<Entry[]> {
    const stored = await this.store.list().catch(() => []);
    return [...new Map([...stored, ...this.unsaved].map((entry) => [entry.id, entry])).values()];
  }

  /** Opens a project as the user left it. Throws if the store cannot be read. */
  async load(id: string, original: Files = new Map()): Promise<Draft | undefined> {
    const snapshot = this.drafts.has(id) ? undefined : await this.store.load(id, original);
    const draft = this.drafts.get(id) ?? (snapshot && this.add(snapshot, original));
    if (draft) this.closing.delete(draft);
    return draft;
  }

  /** Opens a project that comes with the page. It is stored only once it is changed, and works without a store. */
  async loadOver(original: Project): Promise<Draft> {
    const stored = await this.load(original.id, original.files).catch(() => undefined);
    return stored ?? this.add({ project: original }, original.files);
  }

  create(project: Project): Draft {
    const draft = this.add({ project }, new Map());
    draft.markUnsaved();
    void this.sync();
    return draft;
  }

  /** The draft is let go once it is saved. */
  close(draft: Draft): void {
    this.closing.add(draft);
    void this.sync();
  }

  async delete(draft: Draft): Promise<void> {
    const { id } = draft.project;
    await this.sync();
    if (draft.wasStored) await this.store.delete(id);
    this.drafts.delete(id);
    this.announce({ id, conflicts: [] });
    this.emit("state");
  }

  /** Exchanges all drafts with the store, one round after another. It never throws: see `failure`. */
  sync(): Promise<void> {
    this.nextRound ??= this.lastRound = this.lastRound.then(() => {
      this.nextRound = undefined;
      return this.exchangeAll();
    });
    this.emit("state");
    return this.nextRound;
  }

  private add(snapshot: Snapshot, original: Files): Draft {
    const draft: Draft = new Draft(snapshot, original, (before) => {
      this.emit("changed", draft, before);
      if (draft.isSaved) return;
      if (draft.project.files !== before.files) this.askToPersist();
      void this.sync();
    });
    this.drafts.set(snapshot.project.id, draft);
    return draft;
  }

  private async exchangeAll(): Promise<void> {
    clearTimeout(this.retry);
    let failure = "";
    for (const draft of [...this.drafts.values()]) {
      try {
        await this.exchange(draft);
      } catch (error) {
        if (!draft.isSaved) failure = describe(error);
      }
      if (draft.isSaved && this.closing.delete(draft)) this.forget(draft);
    }
    this.failure = failure;
    if (this.unsaved.length > 0) this.retry = setTimeout(() => void this.sync(), retryMilliseconds);
    this.emit("state");
  }

  private async exchange(draft: Draft): Promise<void> {
    const { id } = draft.project;
    if (this.drafts.get(id) !== draft) return;
    const writes = !draft.isSaved;
    const conflicts = await draft.exchangeWith(this.store);
    if (!conflicts) return this.emit("deletedElsewhere", draft);
    if (writes) this.announce({ id, conflicts });
    if (conflicts.length > 0) this.emit("conflicts", draft, conflicts);
  }

  private forget(draft: Draft): void {
    if (this.drafts.get(draft.project.id) === draft) this.drafts.delete(draft.project.id);
  }

  private announce(news: News): void {
    this.otherTabs.postMessage(news);
    this.emit("stored");
  }

  private async hear({ id, conflicts }: News): Promise<void> {
    const draft = this.drafts.get(id);
    if (draft) await this.sync();
    if (draft && conflicts.length > 0) this.emit("conflicts", draft, conflicts);
    this.emit("stored");
  }

  // Without this, a browser that is short of space may delete the store unasked.
  private askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  private emit<Name extends keyof Events>(name: Name, ...details: Parameters<Events[Name]>): void {
    for (const listener of this.listeners) Reflect.apply(listener[name] ?? (() => {}), listener, details);
  }
}

function describe(error: unknown): string {
  const { name, message } = error as Error;
  if (name === "QuotaExceededError") return "the browser has no more room for this page";
  if (name === "SecurityError") return "the browser does not let this page store anything";
  if (name === "VersionError") return "a newer Retrace has taken over this browser's storage";
  return `the browser's storage says "${message || name}"`;
}

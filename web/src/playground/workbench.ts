// The open project: running it, and showing it in the panels.
import type { Backup } from "../drive/backups.ts";
import { areSame, withoutFolders } from "../drive/files.ts";
import { isFolder, isProgram, isSource, listPaths, stemOf } from "../drive/paths.ts";
import type { DebugState } from "../engine/debugging.ts";
import type { Advice, Edit, Options, Problem, View } from "../engine/page.ts";
import type { Outcome } from "../engine/session.ts";
import { Player, type State } from "../player/player.ts";
import type { Draft } from "../storage/draft.ts";
import type { Keeper } from "../storage/keeper.ts";
import type { Project, Settings } from "../storage/project.ts";
import { type Report, RunFiles } from "../storage/run-files.ts";
import { namesOf } from "../ui/add-files.ts";
import { splitCures } from "../ui/advice.ts";
import { describeConflicts } from "../ui/conflicts.ts";
import { byId, chooseFiles, download, make } from "../ui/dom.ts";
import { saveStatus } from "../ui/save-status.ts";
import { fasterCpu, listenToControls, openCpuList, showSettings } from "./controls.ts";
import { Debugging } from "./debugging.ts";
import { flashes, isExperiment } from "./examples.ts";
import { showFiles } from "./files-panel.ts";
import { FilterSlider } from "./filter-slider.ts";
import { jobFor } from "./jobs.ts";
import { showLesson } from "./lesson.ts";
import { MeasurePanel } from "./measure-panel.ts";
import { tell } from "./notice.ts";
import { showPort } from "./port-panel.ts";
import { SourcePanel } from "./source-panel.ts";
import { Tabs } from "./tabs.ts";
import { XrayControls } from "./xray-controls.ts";

const stateTexts: Record<State, string> = { running: "Running", ended: "Ended", stopped: "Stopped" };

export class Workbench {
  private opened?: Draft;
  /** Of the last run that has ended. */
  private recording?: string;
  private readonly status = make("span", { id: "state", className: "status", role: "status" });
  private readonly flashWarning = byId("flash-warning", HTMLElement);
  private readonly tabs = new Tabs(byId("tabs", HTMLElement), () => this.refreshTab());
  private readonly player = new Player(byId("player", HTMLElement), this);
  private readonly xray = new XrayControls((input) => this.player.send(input));
  private readonly measure = new MeasurePanel({
    follow: (advice) => this.follow(advice),
    apply: (edit, measured) => void this.applyEdit(edit, measured),
  });
  private readonly filter = new FilterSlider(
    (input) => this.player.send(input),
    (n) => this.draft.change({ settings: { ...this.project.settings, n } }),
  );
  private readonly source = new SourcePanel(this.player.problems, {
    project: () => this.project,
    edited: (path, bytes) => this.draft.change({ files: new Map(this.project.files).set(path, bytes) }),
    open: (path) => this.edit(path),
    follow: (advice) => this.follow(advice),
    breakpointsChanged: () => this.debugging.sendBreakpoints(),
  });
  private readonly debugging: Debugging = new Debugging((order) => this.player.send(order), this.source);

  constructor(
    keeper: Keeper,
    private readonly addFiles: () => void,
  ) {
    const title = "Pause, and look inside. A stopped program starts paused";
    const debug = make("button", { id: "debug", type: "button", title, onclick: () => this.debug() }, "Debug");
    this.player.bar.append(debug, saveStatus(keeper), this.status);
    listenToControls((change) => this.changeSettings(change));
    byId("measure-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.refreshTab();
    };
    byId("save-input", HTMLButtonElement).onclick = () => void this.saveInput();
    byId("replay", HTMLButtonElement).onclick = () => chooseFiles(([file]) => void (file && this.replay(file)));
    keeper.listen({ changed: (draft, before) => draft === this.opened && this.showChange(before) });
    this.stateChanged("stopped");
  }

  /** Its program is the one in this tab's editor, whichever another tab has chosen. */
  get project(): Project {
    const { project } = this.draft;
    return isProgram(this.source.path) ? { ...project, program: this.source.path } : project;
  }

  get isRunning(): boolean {
    return this.player.state === "running";
  }

  get keysAreElsewhere(): boolean {
    return this.player.keyboard.isElsewhere;
  }

  private get draft(): Draft {
    if (!this.opened) throw new Error("No program is open yet.");
    return this.opened;
  }

  /** It starts the program, unless that flashes or `waits` is set. */
  async open(draft: Draft, waits = false): Promise<void> {
    await this.player.stop();
    this.opened = draft;
    this.recording = undefined;
    const { project } = draft;
    this.source.reset();
    const read = this.source.open(project.program);
    this.player.clear();
    this.filter.reset();
    this.debugging.reset();
    this.xray.leaveSlowMotion();
    this.flashWarning.hidden = !flashes(project);
    this.showControls();
    showLesson(project.id, {
      measure: () => this.tabs.open("measure"),
      apply: (settings, xray) => {
        if (xray) this.xray.setOpen(true);
        this.changeSettings(settings, true);
      },
    });
    this.tabs.open("source");
    if (!flashes(project) && !waits) await this.run();
    await read;
  }

  /** The keys then go to the program, or to the editor if there is a mistake to mend first. */
  async runForUser(): Promise<void> {
    await this.run(({ problems }) => {
      const mistake = problems.find(({ isWarning, isOfRun, line }) => !isWarning && !isOfRun && line > 0);
      if (mistake && !this.keysAreElsewhere) void this.source.goTo(mistake);
    });
    this.focusMonitor();
    byId("player", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** A program that flashes waits behind its warning. */
  async choose(path: string, { cpu, flashes }: { cpu: string | null; flashes: boolean }): Promise<void> {
    await this.stop();
    await this.edit(path);
    if (cpu) this.draft.change({ settings: { ...this.project.settings, cpu } });
    this.flashWarning.hidden = !flashes;
    if (!flashes) await this.runForUser();
  }

  stop(): Promise<void> {
    return this.player.stop();
  }

  focusMonitor(): void {
    this.player.keyboard.focus();
  }

  focusEditor(): void {
    this.source.focus();
  }

  openTab(panel: string): void {
    this.tabs.open(panel);
  }

  stateChanged(state: State): void {
    byId("stop", HTMLButtonElement).disabled = state === "stopped";
    this.xray.showStopped(state === "stopped");
    state === "running" ? this.debugging.runStarted() : this.debugging.runEnded();
    this.showView();
  }

  debugged(state: DebugState): void {
    this.debugging.show(state);
  }

  answered(text: string): void {
    this.debugging.answer(text);
  }

  problemFound(problem: Problem): void {
    this.source.add(problem);
  }

  pictureShown(view: View): void {
    if (this.player.state !== "stopped") this.showView(view);
  }

  printed(text: string): void {
    if (isExperiment(this.project)) this.filter.printed(text);
  }

  recorded(json: string): void {
    this.recording = json;
  }

  private async saveInput(): Promise<void> {
    await this.stop();
    if (this.recording) download(`${stemOf(this.project.program)}.json`, this.recording);
    else if (this.recording === "") tell("A variable was set by hand, so the input alone cannot repeat that run.");
    else tell("There is no input to save yet. Run the program first.");
  }

  private async replay(file: File): Promise<void> {
    await this.run(undefined, { replay: (await file.text()) || " " }); // an empty text would mean no replay
  }

  private debug(): void {
    this.tabs.open("source");
    if (this.player.state === "stopped") void this.run(undefined, { paused: true });
    else this.player.send({ kind: "pause" });
  }

  private run(exited?: (outcome: Outcome) => void, options: Options = {}): Promise<void> {
    this.flashWarning.hidden = true;
    return this.player.start(() => {
      const { project } = this;
      const files = new RunFiles(this.draft, project.program);
      this.recording = undefined;
      this.source.runStarted();
      this.filter.runStarted();
      const job = jobFor("run", project, { ...this.xray.options(), ...options });
      return { job, filesChanged: (changes) => this.tellOfRun(files.take(changes)), exited };
    });
  }

  // That a game has saved again is no news, though Files can put that back too.
  private tellOfRun({ backup, lost, conflicts, sparedProgram }: Report): void {
    const isNews = withoutFolders(lost).some((path) => isSource(path) || !this.project.files.has(path));
    const spared = sparedProgram ? "The program deleted its own source, which has been kept. " : "";
    if (isNews)
      tell(`${spared}This run changed or deleted ${namesOf(backup.files)}.`, {
        "Put back": () => this.putBack(backup),
      });
    else if (spared) tell(spared);
    if (conflicts.length > 0)
      tell(describeConflicts(conflicts, "both by you and by the running program"), {
        "Run again with yours": () => void this.runForUser(),
      });
  }

  private async putBack(backup: Backup): Promise<void> {
    const { draft } = this;
    await this.stop();
    draft.putBack(backup);
    tell(`Put back ${namesOf(backup.files)}.`);
  }

  private showView(view?: View): void {
    const status = view?.paused ? "Paused" : stateTexts[this.player.state];
    if (this.status.textContent !== status) this.status.textContent = status;
    this.xray.showPaused(view?.paused ?? false);
    if (!this.debugging.isPaused) this.source.markRunning(view);
  }

  private showChange(before: Project): void {
    const { files, settings } = this.project;
    if (files !== before.files) this.source.followFile();
    if (settings !== before.settings) this.showControls();
    if (settings.cpu !== before.settings.cpu) this.player.send({ kind: "cpu", cpu: settings.cpu });
    if (this.tabs.current === "files") this.refreshTab();
  }

  private showControls(): void {
    const { project } = this;
    showSettings(project.settings);
    this.filter.show(project.settings.n);
    byId("sliders", HTMLElement).hidden = !isExperiment(project);
  }

  // Only the CPU can be changed under a running program.
  private changeSettings(change: Partial<Settings>, restart = false): void {
    this.draft.change({ settings: { ...this.project.settings, ...change } });
    if (this.tabs.current === "measure") this.refreshTab();
    const mustRestart = restart ? this.flashWarning.hidden : !change.cpu && this.player.state !== "stopped";
    if (mustRestart) void this.run();
  }

  private follow({ kind, value }: Advice): void {
    const actions: Record<Advice["kind"], () => void> = {
      adapter: () => this.changeSettings({ adapter: value }, true),
      cures: () => this.changeSettings({ cures: splitCures(value) }, true),
      cpu: () => (value ? this.changeSettings({ cpu: value }, true) : openCpuList()),
      faster_cpu: () => this.changeSettings({ cpu: fasterCpu(this.project.settings.cpu) }),
      keys: () => this.measure.askForKeys(),
      files: this.addFiles,
    };
    actions[kind]();
  }

  private async applyEdit({ changes }: Edit, { program, files }: Project): Promise<void> {
    await this.edit(program);
    if (!areSame(this.project.files.get(program), files.get(program)))
      return tell("The program has changed since it was measured, so the edit was not made. Measure it again.");
    const takeBack = this.source.replaceLines(changes);
    const showResult = (): void => void (this.player.state !== "stopped" && this.run());
    showResult();
    tell("The edit is made.", {
      Undo: () =>
        takeBack() ? showResult() : tell("The text has changed since. Ctrl+Z in the editor goes back step by step."),
    });
  }

  private edit(path: string): Promise<void> {
    this.tabs.open("source");
    const read = this.source.open(path);
    if (isProgram(path) && path !== this.draft.project.program) this.draft.change({ program: path });
    this.showControls();
    return read;
  }

  private remove(path: string): void {
    const isInside = (other: string): boolean => other === path || (isFolder(path) && other.startsWith(path));
    const all = [...this.project.files];
    const files = new Map(all.filter(([other]) => isInside(other)));
    const cause = `deleting ${path}`;
    this.draft.change({ program: this.project.program }); // another tab may have chosen the file that goes
    this.draft.replaceFiles(new Map(all.filter(([other]) => !isInside(other))), cause);
    tell(`Deleted ${listPaths([...files.keys()])}.`, { "Put back": () => this.putBack({ time: 0, cause, files }) });
  }

  private refreshTab(): void {
    if (!this.opened) return;
    if (this.tabs.current === "port") void showPort(this.project);
    if (this.tabs.current === "measure") void this.measure.show(this.project);
    if (this.tabs.current !== "files") return;
    showFiles(this.project, {
      edit: (path) => void this.edit(path).then(() => this.focusEditor()),
      run: (path) => void this.edit(path).then(() => this.runForUser()),
      remove: (path) => this.remove(path),
      putBack: (backup) => void this.putBack(backup),
    });
  }
}

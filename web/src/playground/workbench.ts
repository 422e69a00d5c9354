// The open project: running it, changing it, and keeping the changes.
import type { FileChanges, Problem, View } from "../engine/page.ts";
import { byId, make } from "../player/dom.ts";
import { Player, type State } from "../player/player.ts";
import { chosenN, listenToControls, showSettings } from "./controls.ts";
import { showFiles } from "./files-panel.ts";
import { showLesson } from "./lesson.ts";
import { exampleOf, experiment, type Found, fillChooser, flashes } from "./library.ts";
import { tell } from "./notice.ts";
import { jobFor, type Project, projectOf, type Settings } from "./project.ts";
import { showPort, showVerdict } from "./reports.ts";
import { SourcePanel } from "./source-panel.ts";
import { saveProject } from "./store.ts";
import { Tabs } from "./tabs.ts";
import { XrayControls } from "./xray-controls.ts";

const stateTexts: Record<State, string> = { running: "Running", ended: "Ended", stopped: "Stopped" };

export class Workbench {
  project = projectOf(experiment);
  private isKept = false;
  private state: State = "stopped";
  private readonly status = make("span", { id: "state", className: "status", role: "status" });
  private readonly flashWarning = byId("flash-warning", HTMLElement);
  private readonly tabs = new Tabs(byId("tabs", HTMLElement), () => this.refreshTab());
  private readonly player = new Player(byId("player", HTMLElement), this);
  private readonly xray = new XrayControls((input) => this.player.send(input));
  private readonly source = new SourcePanel({
    edited: (path, bytes) => this.change(this.project, new Map([[path, bytes]])),
    wanted: () => this.tabs.open("source"),
  });

  constructor() {
    this.player.bar.append(this.status);
    listenToControls({ settings: (change) => this.changeSettings(change), n: (readings) => this.typeN(readings) });
    byId("measure-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.refreshTab();
    };
  }

  async open({ project, isKept }: Found): Promise<void> {
    await this.player.stop();
    this.project = project;
    this.isKept = isKept;
    document.title = `${project.title} - Retrace`;
    this.player.clear();
    this.xray.leaveSlowMotion();
    this.flashWarning.hidden = !flashes(project);
    byId("sliders", HTMLElement).hidden = project.id !== experiment.id;
    showSettings(project.settings);
    this.showPlace();
    this.tabs.open("source");
    const read = this.source.open(project, project.program);
    if (!flashes(project)) await this.run();
    await read;
  }

  async run(): Promise<void> {
    const { project } = this;
    this.flashWarning.hidden = true;
    await this.player.start(
      () => {
        this.source.clearProblems();
        return jobFor("run", project, this.xray.options());
      },
      (changes) => this.receive(project, changes),
    );
    if (project.id === experiment.id) this.typeN(chosenN());
  }

  stop(): Promise<void> {
    return this.player.stop();
  }

  focusMonitor(): void {
    this.player.focus();
  }

  focusEditor(): void {
    this.source.focus();
  }

  /** Takes files that come from the program or from outside. */
  receive(project: Project, changes: FileChanges): void {
    this.change(project, changes);
    if (project !== this.project) return;
    if (changes.has(this.source.path))
      void this.source.open(project, changes.get(this.source.path) ? this.source.path : project.program);
    if (this.tabs.current === "files") this.refreshTab();
  }

  openTab(panel: string): void {
    this.tabs.open(panel);
  }

  stateChanged(state: State): void {
    this.state = state;
    byId("stop", HTMLButtonElement).disabled = state === "stopped";
    this.follow();
  }

  problemFound(problem: Problem): void {
    this.source.add(problem);
  }

  pictureShown(view: View): void {
    if (this.state !== "stopped") this.follow(view);
  }

  private follow(view?: View): void {
    const status = view?.paused ? "Paused" : stateTexts[this.state];
    if (this.status.textContent !== status) this.status.textContent = status;
    this.xray.showPaused(view?.paused ?? false);
    this.source.follow(view);
  }

  private change(project: Project, changes: FileChanges): void {
    for (const [path, bytes] of changes) {
      if (bytes) project.files.set(path, bytes);
      else project.files.delete(path);
    }
    void this.keep(project, [...changes.keys()]);
  }

  async keep(project: Project, paths: string[]): Promise<void> {
    try {
      await saveProject(project, paths);
    } catch (error) {
      return tell(`This browser could not keep your changes (${error}). Download them from Files.`, true);
    }
    if (project !== this.project || this.isKept) return;
    this.isKept = true;
    history.replaceState(null, "", `#${project.id}`);
    this.showPlace();
  }

  private showPlace(): void {
    void fillChooser(this.project);
    byId("forget", HTMLElement).hidden = !this.isKept || exampleOf(this.project.id) !== undefined;
    showLesson(this.project.id, this.isKept, {
      measure: () => this.tabs.open("measure"),
      apply: (settings, xray) => {
        if (xray) this.xray.setOpen(true);
        this.changeSettings(settings, true);
      },
    });
  }

  // Only the CPU can be changed under a running program.
  private changeSettings(change: Partial<Settings>, restart = false): void {
    showSettings(Object.assign(this.project.settings, change));
    if (this.isKept) void this.keep(this.project, []);
    if (this.tabs.current === "measure") this.refreshTab();
    const isLive = !restart && change.cpu !== undefined;
    if (isLive) this.player.send({ kind: "cpu", cpu: this.project.settings.cpu });
    else if (this.state !== "stopped" || (restart && this.flashWarning.hidden)) void this.run();
  }

  private typeN(readings: number): void {
    this.player.send({ kind: "text", text: `${readings}\r` });
  }

  private refreshTab(): void {
    if (this.tabs.current === "port") void showPort(this.project);
    if (this.tabs.current === "measure") void showVerdict(this.project);
    if (this.tabs.current !== "files") return;
    const edit = (path: string): void => {
      this.tabs.open("source");
      void this.source.open(this.project, path).then(() => this.focusEditor());
    };
    showFiles(this.project, {
      edit,
      run: (path) => {
        this.project.program = path;
        if (this.isKept) void this.keep(this.project, []);
        this.tabs.open("source");
        void this.source.open(this.project, path);
        void this.run().then(() => this.focusMonitor());
      },
      remove: (path) => {
        if (confirm(`Delete ${path}?`)) this.receive(this.project, new Map([[path, null]]));
      },
    });
  }
}

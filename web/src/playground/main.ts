// The playground: the address, the top bar, and what is dropped on the page.
import { isProgram, nameOf, stemOf } from "../engine/paths.ts";
import { byId, download } from "../player/dom.ts";
import { type Delivery, likeliestProgram, takeChosen, takeDropped } from "./intake.ts";
import { chooser, experiment, find } from "./library.ts";
import { writeLink } from "./link.ts";
import { complain, tell } from "./notice.ts";
import { encodeSource, newId, type Project, projectOf, requireRoomFor, usualSettings } from "./project.ts";
import { deleteProject, listProjects, saveProject } from "./store.ts";
import { Workbench } from "./workbench.ts";
import { zip } from "./zip.ts";

const starter = `SCREEN 7
CIRCLE (160, 100), 60, 14
PAINT (160, 100), 14
PRINT "Change me, then press Ctrl+Enter"
`;

const bench = new Workbench();

// One after another, so that a slow one cannot end on top of a later one.
let queue: Promise<void> = Promise.resolve();
function attempt(work: () => Promise<void> | void): void {
  queue = queue.then(work).catch(complain);
}

function onClick(id: string, work: () => Promise<void> | void): void {
  byId(id, HTMLButtonElement).onclick = () => attempt(work);
}

let hasOpened = false;
async function followAddress(): Promise<void> {
  tell("");
  await bench.stop(); // the program may still have files to write
  try {
    await bench.open(await find(location.hash.slice(1)));
  } catch (error) {
    complain(error);
    if (!hasOpened)
      await bench.open(await find(experiment.id).catch(() => ({ project: projectOf(experiment), isKept: false })));
  }
  hasOpened = true;
  if (document.activeElement === chooser) return; // its arrow keys go on choosing
  bench.focusMonitor();
  scrollTo(0, 0);
}

async function unusedTitle(title: string): Promise<string> {
  const taken = new Set((await listProjects().catch(() => [])).map((entry) => entry.title));
  let number = 1;
  const numbered = (): string => (number === 1 ? title : `${title} (${number})`);
  while (taken.has(numbered())) ++number;
  return numbered();
}

async function begin(title: string, program: string, files: Project["files"]): Promise<void> {
  tell("");
  const project = { id: newId(), title: await unusedTitle(title), program, settings: usualSettings(), files };
  history.pushState(null, "", `#${project.id}`);
  await bench.open({ project, isKept: false });
  await bench.keep(project, []);
}

function addToDrive({ files }: Delivery): void {
  const { project } = bench;
  requireRoomFor(files, project);
  // To DOS, names in other letter case are the same.
  const known = new Map([...project.files.keys()].map((path) => [path.toUpperCase(), path]));
  const added = new Map([...files].map(([path, bytes]) => [known.get(path.toUpperCase()) ?? path, bytes]));
  const replaced = [...added.keys()].filter((path) => project.files.has(path));
  if (replaced.length > 0 && !confirm(`Replace ${replaced.join(", ")}?`)) return;
  bench.receive(project, added);
  bench.openTab("files");
  tell(
    `The drive of ${project.title} has ${added.size === 1 ? "a new file" : `${added.size} new files`}, from the next run on.`,
  );
}

async function openDelivery(delivery: Delivery): Promise<void> {
  if (delivery.files.size === 0) throw new Error("There were no files in that.");
  const program = likeliestProgram(delivery);
  if (program === undefined) return addToDrive(delivery);
  await begin(delivery.name || nameOf(program), program, delivery.files);
  bench.focusMonitor();
  const others = [...delivery.files.keys()].filter(isProgram).length - 1;
  if (others > 0)
    tell(`This is ${program}. The other ${others === 1 ? "program is" : `${others} programs are`} under Files.`);
}

function onFilesChosen(buttonId: string, use: (delivery: Delivery) => Promise<void> | void): void {
  const input = byId(`${buttonId}-input`, HTMLInputElement);
  byId(buttonId, HTMLButtonElement).onclick = () => input.click();
  input.onchange = () => {
    const chosen = [...(input.files ?? [])];
    input.value = "";
    attempt(async () => use(await takeChosen(chosen)));
  };
}

function share(): void {
  const { fragment, leftOut } = writeLink(bench.project);
  const field = byId("link", HTMLInputElement);
  const note = byId("link-note", HTMLElement);
  field.value = new URL(`#${fragment}`, location.href).href;
  note.textContent =
    leftOut > 0
      ? `The link holds the program and its settings. ${leftOut} other file(s) did not fit: send the zip from Files as well.`
      : "The link holds the program, its files and its settings. Nothing is sent to a server.";
  byId("copy-link", HTMLButtonElement).onclick = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      note.textContent = "Copied.";
    } catch {
      note.textContent = "The link is selected: copy it with Ctrl+C.";
    }
  };
  byId("share-dialog", HTMLDialogElement).showModal();
  field.select();
}

async function run(): Promise<void> {
  await bench.run();
  bench.focusMonitor();
  byId("player", HTMLElement).scrollIntoView({ block: "nearest" });
}

onClick("run", run);
onClick("run-anyway", run);
onClick("stop", () => bench.stop());
onClick("share", share);
onClick("new", async () => {
  await begin("New program", "PROGRAM.BAS", new Map([["PROGRAM.BAS", encodeSource(starter)]]));
  bench.focusEditor();
});
onClick("download-all", () => download(`${stemOf(bench.project.program)}.zip`, zip(bench.project.files)));
onClick("original", async () => {
  await bench.stop();
  const { project } = bench;
  const title = await unusedTitle(`${project.title}, my version`);
  await saveProject({ ...project, id: newId(), title }, []);
  await deleteProject(project.id);
  await bench.open(await find(project.id));
  tell(`Your changes are under My programs, as "${title}".`);
});
onClick("forget", async () => {
  if (!confirm(`Delete "${bench.project.title}" and all its files from this browser?`)) return;
  await bench.stop();
  await deleteProject(bench.project.id);
  location.replace(`#${experiment.id}`);
});
onFilesChosen("open", openDelivery);
onFilesChosen("add", addToDrive);
chooser.onchange = () => location.assign(`#${chooser.value}`);

// These are caught on their way down, or the editor would take them as text.
const capture = { capture: true };
const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault(), capture);
addEventListener(
  "drop",
  (event) => {
    if (!event.dataTransfer || !holdsFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    takeDropped(event.dataTransfer).then((delivery) => attempt(() => openDelivery(delivery)), complain);
  },
  capture,
);
addEventListener(
  "keydown",
  (event) => {
    // On the monitor, Ctrl and Enter may be a game's.
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.target instanceof HTMLCanvasElement) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(run);
  },
  capture,
);

addEventListener("hashchange", () => attempt(followAddress));
attempt(followAddress);

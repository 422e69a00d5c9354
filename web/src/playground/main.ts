// The playground: the address, the top bar, and what is opened or dropped.
import { changesBetween, type Files } from "../drive/files.ts";
import { type Delivery, placeIn, takeChosen } from "../drive/intake.ts";
import { merge } from "../drive/merge.ts";
import { isProgram, nameOf } from "../drive/paths.ts";
import type { Project } from "../storage/project.ts";
import { askWhereToAdd, namesOf } from "../ui/add-files.ts";
import { ask } from "../ui/ask.ts";
import { byId, chooseFiles, make, refill } from "../ui/dom.ts";
import { describeData, likeliestProgram, withoutWrapping } from "./delivery.ts";
import { listenToDrops } from "./drop.ts";
import { exampleOf, experiment } from "./examples.ts";
import { chooserGroups, create, type Found, find, keeper, unusedTitle } from "./library.ts";
import { complain, tell } from "./notice.ts";
import { Previews } from "./previews.ts";
import { downloadProject, showSaving } from "./saving-notices.ts";
import { share } from "./share.ts";
import { encodeSource } from "./source-text.ts";
import { Workbench } from "./workbench.ts";

/** From so many on, a drop shows its programs as cards. */
const manyPrograms = 4;

const starter = `SCREEN 7
CIRCLE (160, 100), 60, 14
PAINT (160, 100), 14
PRINT "Change me, then press Ctrl+Enter"
`;

const chooser = byId("chooser", HTMLSelectElement);
const bench = new Workbench(keeper, () => chooseFilesFor(addToDrive));
const previews = new Previews((entry) => attempt(() => bench.choose(entry.path, entry)));
let opened: Found | undefined;

// One after another, so that a slow one cannot end on top of a later one.
let queue: Promise<void> = Promise.resolve();
function attempt(work: () => Promise<void> | void): void {
  queue = queue.then(work).catch(complain);
}

function onClick(id: string, work: () => Promise<void> | void): void {
  byId(id, HTMLButtonElement).onclick = () => attempt(work);
}

const isChanged = ({ draft, original }: Found): boolean =>
  original !== undefined && changesBetween(original.files, draft.project.files).size > 0;

const programCount = (files: Files): number => [...files.keys()].filter(isProgram).length;

function showPlace(): void {
  if (!opened) return;
  const { id, title } = opened.draft.project;
  document.title = `${title} - Retrace`;
  byId("original", HTMLElement).hidden = !exampleOf(id) || !isChanged(opened);
  byId("programs", HTMLElement).hidden = programCount(opened.draft.project.files) < 2;
  for (const own of ["rename", "forget"]) byId(own, HTMLElement).hidden = exampleOf(id) !== undefined;
}

async function fillChooser(): Promise<void> {
  const groups = await chooserGroups();
  const chosen = chooser.value;
  refill(chooser, groups);
  if (chooser.value !== chosen) chooser.value = chosen;
}

async function open(found: Found, waits = false): Promise<void> {
  const before = opened;
  await bench.stop();
  if (before && before.draft !== found.draft) keeper.close(before.draft);
  previews.forget();
  opened = found;
  showPlace();
  await bench.open(found.draft, waits);
  await fillChooser();
}

async function followAddress(): Promise<void> {
  await bench.stop(); // the program may still have files to write
  tell("");
  try {
    const found = await find(location.hash.slice(1));
    if (isChanged(found) && !exampleOf(found.draft.project.id))
      tell("You have opened this link before, and its files are as you left them.", {
        "Back to the original": () => attempt(backToOriginal),
      });
    await open(found);
  } catch (error) {
    complain(error);
    if (!opened) await open(await find(experiment.id));
  }
  chooser.value = bench.project.id;
  if (document.activeElement === chooser && bench.keysAreElsewhere) return; // its arrow keys go on choosing
  bench.focusMonitor();
  scrollTo(0, 0);
}

async function begin(title: string, program: string, files: Files): Promise<void> {
  await bench.stop();
  tell("");
  const draft = await create(title, program, files);
  history.pushState(null, "", `#${draft.project.id}`);
  await open({ draft }, programCount(files) >= manyPrograms);
  chooser.value = draft.project.id;
}

async function backToOriginal(): Promise<void> {
  if (!opened?.original) return;
  const { draft, original } = opened;
  await bench.stop();
  await keeper.sync(); // another tab may have a newer version
  const mine: Project = draft.project;
  const copy = await create(`${mine.title}, my version`, mine.program, mine.files, mine);
  await keeper.sync();
  keeper.close(copy);
  const { title } = copy.project;
  // What the store has must not be replaced before the copy is safe.
  if (!copy.isSaved) throw new Error(`Your changes are still here, since their copy "${title}" could not be saved.`);
  draft.change({ program: original.program, settings: original.settings, backups: new Map() });
  draft.change({ files: merge(mine.files, draft.project.files, original.files).files });
  await bench.open(draft);
  tell(`Your changes are under My programs, as "${title}".`);
}

async function rename(): Promise<void> {
  const { id, title } = bench.project;
  const name = make("input", { value: title, maxLength: 80, ariaLabel: "Name" });
  name.select();
  if (!(await ask("Name this program", "Rename", make("p", {}, name)))) return;
  opened?.draft.change({ title: await unusedTitle(name.value.trim() || title, id) });
}

async function forget(): Promise<void> {
  const warning = make("p", {}, "All its files and their earlier versions go too, and cannot be put back.");
  if (!opened || !(await ask(`Delete "${bench.project.title}" from this browser?`, "Delete", warning))) return;
  await bench.stop();
  await keeper.delete(opened.draft);
  await leaveDeleted();
}

function leaveDeleted(): Promise<void> {
  history.replaceState(null, "", `#${experiment.id}`);
  return followAddress();
}

async function addToDrive({ files }: Delivery, remark = ""): Promise<void> {
  const folder = await askWhereToAdd(bench.project, files, remark);
  if (folder === undefined) return;
  const drive = bench.project.files;
  const placed = placeIn(drive, folder, files);
  opened?.draft.replaceFiles(new Map([...drive, ...placed]), `adding ${namesOf(files)}`);
  bench.openTab("files");
  tell(`Added ${namesOf(placed)}. The program has the new files from its next run on.`, {
    "Run again": () => attempt(() => bench.runForUser()),
  });
}

// The cards take long to make, so they do not wait in the queue.
function showPreviews(): void {
  previews.open(bench.project.files).catch(complain);
}

async function openDelivery(delivery: Delivery): Promise<void> {
  const program = likeliestProgram(delivery);
  if (program === undefined) return addToDrive(delivery, describeData(delivery));
  await begin(delivery.name || nameOf(program), program, delivery.files);
  bench.focusMonitor();
  const others = programCount(delivery.files) - 1;
  if (others + 1 >= manyPrograms) showPreviews();
  else if (others > 0)
    tell(`Opened ${program}. The other ${others === 1 ? "program is" : `${others} programs are`} under Files.`);
}

function receive(delivery: Promise<Delivery>, use: (delivery: Delivery) => Promise<void>): void {
  delivery.then((taken) => attempt(() => use(withoutWrapping(taken))), complain);
}

function chooseFilesFor(use: (delivery: Delivery) => Promise<void>): void {
  chooseFiles((chosen) => receive(takeChosen(chosen), use));
}

onClick("run", () => bench.runForUser());
onClick("run-anyway", () => bench.runForUser());
onClick("stop", () => bench.stop());
onClick("share", () => share(bench.project));
onClick("programs", () => bench.stop().then(showPreviews));
onClick("rename", rename);
onClick("forget", forget);
onClick("original", backToOriginal);
onClick("download-all", () => downloadProject(bench.project));
onClick("new", async () => {
  await begin("New program", "PROGRAM.BAS", new Map([["PROGRAM.BAS", encodeSource(starter)]]));
  bench.focusEditor();
});
byId("open", HTMLButtonElement).onclick = () => chooseFilesFor(openDelivery);
byId("add", HTMLButtonElement).onclick = () => chooseFilesFor(addToDrive);
chooser.onchange = () => location.assign(`#${chooser.value}`);
listenToDrops((delivery) => receive(delivery, openDelivery));

addEventListener(
  "keydown",
  (event) => {
    // On the monitor, Ctrl and Enter may be a game's.
    const isForProgram = bench.isRunning && !bench.keysAreElsewhere;
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || isForProgram) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(() => bench.runForUser());
  },
  { capture: true },
);

showSaving(keeper);
keeper.listen({
  changed: showPlace,
  stored: () => void fillChooser(),
  deletedElsewhere: (draft) =>
    attempt(async () => {
      if (draft !== opened?.draft) return;
      await leaveDeleted();
      tell(`"${draft.project.title}" was deleted in another tab.`);
    }),
});
addEventListener("hashchange", () => attempt(followAddress));
attempt(followAddress);

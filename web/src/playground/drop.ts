// Files and folders that are dropped on the page.
import { type Delivery, type Offered, take } from "../drive/intake.ts";

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

async function* walkEntry(entry: FileSystemEntry): AsyncGenerator<Offered> {
  if (entry.isFile) {
    yield [entry.fullPath, await new Promise<File>((got, failed) => (entry as FileSystemFileEntry).file(got, failed))];
    return;
  }
  yield [`${entry.fullPath}/`];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
    if (batch.length === 0) return;
    for (const inner of batch) yield* walkEntry(inner);
  }
}

async function* walkHandle(
  promised: Promise<FileSystemHandle | null> | FileSystemHandle,
  folder = "",
): AsyncGenerator<Offered> {
  const handle = await promised;
  if (handle instanceof FileSystemFileHandle) yield [folder + handle.name, await handle.getFile()];
  if (!(handle instanceof FileSystemDirectoryHandle)) return;
  const path = `${folder}${handle.name}/`;
  yield [path];
  for await (const inner of handle.values()) yield* walkHandle(inner, path);
}

function contentsOf(item: Item): AsyncIterable<Offered> | Offered[] {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const file = item.getAsFile();
    return file ? [[file.name, file]] : [];
  }
  // In a page that is opened as a file, Chromium cannot read entries.
  const handle = location.protocol === "file:" && item.getAsFileSystemHandle?.();
  return handle ? walkHandle(handle) : walkEntry(entry);
}

// It must be called within the drop's event, after which the browser takes the items away.
function takeDropped(transfer: DataTransfer): Promise<Delivery> {
  const items = [...transfer.items].map(contentsOf);
  async function* offered(): AsyncGenerator<Offered> {
    try {
      for (const item of items) yield* item;
    } catch (cause) {
      throw new Error("This browser cannot read that folder. Make a zip of it, and drop that.", { cause });
    }
  }
  return take(offered());
}

export function listenToDrops(dropped: (delivery: Promise<Delivery>) => void): void {
  // These are caught on their way down, or the editor would take them as text.
  const capture = { capture: true };
  const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer || !holdsFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    dropped(takeDropped(event.dataTransfer));
  };
  addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault(), capture);
  addEventListener("drop", drop, capture);
}

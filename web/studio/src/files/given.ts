import { unzipSync } from "fflate";
import { engine } from "../engine/engine.ts";
import { writeInto } from "../engine/instantiate.ts";
import { ignoredFolder, kindOf, usefulName, type Kind } from "./kinds.ts";
import { folderOf, nameOf, plain } from "./paths.ts";

/** A file that was dropped or picked. */
export interface Offer {
  path: string;
  file: File;
  /** Gives it as it is now, where the browser allows. */
  lookAgain?: () => Promise<File>;
}

export interface Given {
  path: string;
  contents: Uint8Array;
  kind: Kind;
  offer?: Offer;
}

const megabyte = 2 ** 20;
const largestFile = 128 * megabyte;
const mostBytes = 512 * megabyte;
const mostFiles = 10_000;

/** Counts what is about to be read, so that too much is refused before it is. */
class Allowance {
  #bytes = 0;
  #files = 0;

  take(path: string, size: number): void {
    if (size > largestFile) throw new Error(refusalOfLarge(path));
    this.#bytes += size;
    this.#files += 1;
    if (this.#bytes > mostBytes || this.#files > mostFiles)
      throw new Error("That is over 512 MB or 10,000 files. Give only the level's own folder.");
  }
}

/** The library's own words, about a blank file that stands in for it. */
function refusalOfLarge(path: string): string {
  const blank = `/projects/0/${nameOf(path)}`;
  writeInto(engine, blank, "");
  engine.FS.truncate(blank, largestFile + 1);
  const failure = engine.open({ file: blank, level: "", joining: "" });
  engine.FS.unlink(blank);
  return plain(failure?.text ?? path);
}

function isWanted(path: string): boolean {
  return usefulName.test(path) && !ignoredFolder.test(path) && !nameOf(path).startsWith("._");
}

async function* offersInEntry(entry: FileSystemEntry): AsyncGenerator<Offer> {
  const path = entry.fullPath.replace(/^\//, "");
  if (entry.isFile) {
    if (path.includes("/") && !isWanted(path)) return;
    const lookAgain = () =>
      new Promise<File>((resolve, reject) => {
        (entry as FileSystemFileEntry).file(resolve, reject);
      });
    yield { path, file: await lookAgain(), lookAgain };
  } else if (!ignoredFolder.test(path + "/")) {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      for (const child of batch) yield* offersInEntry(child);
    }
  }
}

/** Call during the drop event, after which its items are gone. */
export function offersInDrop(transfer: DataTransfer): AsyncIterable<Offer> {
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  return (async function* () {
    for (const item of items) {
      if (item instanceof File) yield { path: item.name, file: item };
      else if (item) yield* offersInEntry(item);
    }
  })();
}

export async function* offersInFolder(
  folder: FileSystemDirectoryHandle,
  above = "",
): AsyncGenerator<Offer> {
  const here = `${above}${folder.name}/`;
  if (ignoredFolder.test(here)) return;
  for await (const handle of folder.values()) {
    const path = here + handle.name;
    if (handle instanceof FileSystemDirectoryHandle) {
      yield* offersInFolder(handle, here);
    } else if (handle instanceof FileSystemFileHandle && isWanted(path)) {
      yield { path, file: await handle.getFile(), lookAgain: () => handle.getFile() };
    }
  }
}

export function offersInList(files: Iterable<File>): Offer[] {
  return [...files]
    .filter((file) => file.webkitRelativePath === "" || isWanted(file.webkitRelativePath))
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

function unpack(zip: string, bytes: Uint8Array, allowance: Allowance): Given[] {
  const tidy = (name: string) => name.replaceAll("\\", "/").replace(/(^|\/)(\.{0,2}\/)+/g, "$1");
  try {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (isWanted(tidy(name))) allowance.take(name, originalSize);
        return isWanted(tidy(name));
      },
    });
    return Object.entries(files).map(([name, contents]) => ({
      path: folderOf(zip) + tidy(name),
      contents,
      kind: kindOf(name, contents),
    }));
  } catch (cause) {
    throw new Error(`${zip}: cannot be unpacked: ${(cause as Error).message}`, { cause });
  }
}

/** Throws an error that says what could not be read. */
export async function readOffers(offers: AsyncIterable<Offer> | Iterable<Offer>): Promise<Given[]> {
  const allowance = new Allowance();
  const given: Given[] = [];
  for await (const offer of offers) {
    const { path, file } = offer;
    allowance.take(path, file.size);
    const contents = new Uint8Array(await file.arrayBuffer());
    if (/\.zip$/i.test(path)) given.push(...unpack(path, contents, allowance));
    else given.push({ path, contents, kind: kindOf(path, contents), offer });
  }
  return given;
}

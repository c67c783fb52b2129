import { FootworkError, native } from "./module.ts";

export type FileContents = string | Uint8Array;

type Lookup = (path: string, ...rest: unknown[]) => unknown;

/** What is used of Emscripten's file system. */
interface FileSystem {
  filesystems: { MEMFS: unknown; NODEFS: unknown };
  mkdirTree(path: string): void;
  mount(type: unknown, options: object, path: string): void;
  unmount(path: string): void;
  rmdir(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, contents: FileContents): void;
  unlink(path: string): void;
  stat: Lookup;
  open: Lookup;
}

function fileSystem(): FileSystem {
  return native().FS as unknown as FileSystem;
}

const parentOf = (path: string) => path.slice(0, path.lastIndexOf("/"));

function normalised(path: string): string {
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

let mounts = 0;

function unmount(root: string): void {
  fileSystem().chdir("/");
  fileSystem().unmount(root);
  fileSystem().rmdir(root);
}

const unused = new FinalizationRegistry(unmount);

/** A level's folder as the module sees it, in a tree of its own that goes when this does. */
export class Folder {
  readonly #root = `/files-${++mounts}`;
  readonly #path: string;

  /** `path` is from the tree's root, which is `disk` if that is given, and else is in memory. */
  constructor(path: string, disk?: string) {
    const fs = fileSystem();
    fs.mkdirTree(this.#root);
    fs.mount(disk ? fs.filesystems.NODEFS : fs.filesystems.MEMFS, { root: disk }, this.#root);
    unused.register(this, this.#root);
    this.#path = `${this.#root}/${path}`;
    if (!disk) fs.mkdirTree(this.#path);
  }

  /** For a tree in memory. `path` is from its root. */
  write(path: string, contents: FileContents): void {
    const file = normalised(`${this.#root}/${path}`);
    if (!file.startsWith(`${this.#root}/`)) {
      throw new FootworkError(`${path}: give each path from a folder that holds all the files`);
    }
    try {
      fileSystem().mkdirTree(parentOf(file));
      fileSystem().writeFile(file, contents);
    } catch (cause) {
      throw new FootworkError(`${path}: must be a file's name, with a string or a Uint8Array`, {
        cause,
      });
    }
  }

  /** The files that `read` looked for and did not find, by their paths from the tree's root. */
  missedBy(read: () => void): string[] {
    const fs = fileSystem();
    const { stat, open } = fs;
    const missed = new Set<string>();
    const watched =
      (lookup: Lookup): Lookup =>
      (path, ...rest) => {
        try {
          return lookup(path, ...rest);
        } catch (error) {
          const file = normalised(path.startsWith("/") ? path : `${this.#path}/${path}`);
          if (file.startsWith(`${this.#root}/`)) missed.add(file.slice(this.#root.length));
          throw error;
        }
      };
    Object.assign(fs, { stat: watched(stat), open: watched(open) });
    try {
      read();
    } finally {
      Object.assign(fs, { stat, open });
    }
    const isFolder = (path: string) => [...missed].some((other) => other.startsWith(`${path}/`));
    return [...missed].filter((path) => !isFolder(path));
  }

  /** Makes it the working folder, so that messages name files as the program would from there. */
  enter(): void {
    fileSystem().chdir(this.#path);
  }
}

/** Gives `use` the path of a file that holds `contents` for the length of the call. */
export function asFile<Value>(name: string, contents: string, use: (path: string) => Value): Value {
  const path = `/tmp/${name}`;
  fileSystem().writeFile(path, contents);
  try {
    return use(path);
  } finally {
    fileSystem().unlink(path);
  }
}

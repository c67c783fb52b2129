import { signal } from "@preact/signals";
import { createStore, delMany, entries, get, set, setMany } from "idb-keyval";
import { engine } from "../engine/engine.ts";
import { writeInto } from "../engine/instantiate.ts";
import { notify } from "../work/state.ts";
import { builtInFiles } from "./built-in.ts";
import { isLevel, kindOf } from "./kinds.ts";
import { projectOf } from "./paths.ts";

// The user's files: in the module's file system, and once kept, in the browser's storage too.

/** What some files hold. Undefined stands for no file. */
export type Contents = Map<string, Uint8Array | undefined>;

const fileStore = createStore("footwork-studio-files", "files");
const noteStore = createStore("footwork-studio-notes", "notes");
const kept = new Map<string, Uint8Array>();

export const ownLevels = signal<string[]>([]);
export const storage = signal<"saved" | "saving" | "failed">("saved");
let writesDue = 0;
let hasFailed = false;

function warnOfStorage(): void {
  if (!hasFailed) notify("problem", "The browser will not store your work. Download it from Keep.");
  hasFailed = true;
  storage.value = "failed";
}

function store(write: Promise<unknown>): void {
  writesDue += 1;
  storage.value = "saving";
  void write.catch(warnOfStorage).then(() => {
    writesDue -= 1;
    if (writesDue === 0) storage.value = hasFailed ? "failed" : "saved";
  });
}

export function exists(path: string): boolean {
  return path !== "" && engine.FS.analyzePath(path).exists;
}

export function read(path: string): Uint8Array<ArrayBuffer> | undefined {
  return exists(path) ? engine.FS.readFile(path) : undefined;
}

export function readText(path: string): string {
  return new TextDecoder().decode(read(path));
}

export function holds(path: string, contents: Uint8Array): boolean {
  const held = read(path);
  return held?.length === contents.length && held.every((byte, index) => byte === contents[index]);
}

export function contentsOf(paths: Iterable<string>): Contents {
  return new Map([...paths].map((path) => [path, read(path)]));
}

export function write(files: Contents): void {
  for (const [path, contents] of files) {
    if (contents) writeInto(engine, path, contents);
    else if (exists(path)) engine.FS.unlink(path);
  }
}

function newestFirst(one: string, other: string): number {
  return projectOf(other).localeCompare(projectOf(one)) || one.localeCompare(other);
}

function note(files: Contents): void {
  const levels = new Set(ownLevels.value);
  for (const [path, contents] of files) {
    levels.delete(path);
    kept.delete(path);
    if (!contents) continue;
    kept.set(path, contents);
    if (isLevel(kindOf(path, contents))) levels.add(path);
  }
  ownLevels.value = [...levels].sort(newestFirst);
}

/** Makes these files, as they now are, outlast the page. */
export function keep(paths: Iterable<string>): void {
  const files = [...contentsOf(paths)];
  note(new Map(files));
  const present = files.filter(([, contents]) => contents);
  const gone = files.filter(([, contents]) => !contents).map(([path]) => path);
  store(Promise.all([setMany(present, fileStore), delMany(gone, fileStore)]));
}

export async function restoreFiles(): Promise<void> {
  const files = new Map(await entries<string, Uint8Array>(fileStore).catch(() => []));
  write(files);
  note(files);
}

export function forgetProject(project: string): void {
  const paths = [...kept.keys()].filter((path) => path.startsWith(project));
  write(new Map(paths.map((path) => [path, undefined])));
  keep(paths);
}

/** All that a worker needs to open `level`. */
export function filesFor(level: string): [string, Uint8Array][] {
  return [...builtInFiles, ...kept].filter(
    ([path]) => path.startsWith(projectOf(level)) || !/^\/(projects|assets)\//.test(path),
  );
}

export function remember(key: string, value: unknown): void {
  store(set(key, value, noteStore));
}

export function recall<Value>(key: string): Promise<Value | undefined> {
  return get<Value>(key, noteStore).catch(() => undefined);
}

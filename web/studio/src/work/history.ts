import { batch, signal } from "@preact/signals";
import { engine } from "../engine/engine.ts";
import type { Failure } from "../engine/types.ts";
import { contentsOf, keep, readText, write, type Contents } from "../files/workspace.ts";
import { level, notice, notify, refresh, revision, succeeds } from "./state.ts";

// Every edit is a change of the settings file or the tuning file, so a step back is their old text.

interface Step {
  label: string;
  files: Contents;
}

export const undoSteps = signal<Step[]>([]);
export const redoSteps = signal<Step[]>([]);

function editedPaths(): string[] {
  const paths = [level.value?.settingsFile ?? "", level.value?.tuningFile ?? ""];
  return paths.filter((path) => path !== "");
}

function commit(paths: Iterable<string>): void {
  keep(paths);
  batch(() => {
    if (notice.value?.tone === "problem") notice.value = null;
    revision.value += 1;
    refresh();
  });
}

/** Writes `incoming` and runs `action`. If that fails, the files are put back as they were. */
export function edit(
  label: string,
  action: () => Failure | null,
  incoming: Contents = new Map(),
): boolean {
  const paths = editedPaths();
  const files = contentsOf(paths);
  const texts = paths.map(readText);
  const replaced = contentsOf(incoming.keys());
  write(incoming);
  if (!succeeds(action())) {
    write(new Map([...replaced, ...files]));
    return false;
  }
  if (paths.some((path, index) => readText(path) !== texts[index])) {
    undoSteps.value = [...undoSteps.value, { label, files }];
    redoSteps.value = [];
  }
  commit([...paths, ...incoming.keys()]);
  return true;
}

function travel(from: typeof undoSteps, to: typeof undoSteps, verb: string): void {
  const step = from.value.at(-1);
  if (!step) return;
  const files = contentsOf(step.files.keys());
  write(step.files);
  if (!succeeds(engine.reload())) {
    write(files);
    return;
  }
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, { label: step.label, files }];
  commit(files.keys());
  notify("news", `${verb}: ${step.label}`);
}

export function undo(): void {
  travel(undoSteps, redoSteps, "Undone");
}

export function redo(): void {
  travel(redoSteps, undoSteps, "Redone");
}

export function forgetHistory(): void {
  undoSteps.value = [];
  redoSteps.value = [];
}

export function replaceSettings(label: string, contents: Uint8Array | undefined): boolean {
  if (!level.value) return false;
  return edit(label, () => engine.reload(), new Map([[level.value.settingsFile, contents]]));
}

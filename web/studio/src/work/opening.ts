import { batch, computed, signal } from "@preact/signals";
import { engine } from "../engine/engine.ts";
import type { Choice, Failure, Level } from "../engine/types.ts";
import { firstLevel } from "../files/built-in.ts";
import { readOffers, type Given, type Offer } from "../files/given.ts";
import { isLevel } from "../files/kinds.ts";
import {
  isSettings,
  likeness,
  nameOf,
  newProjectFolder,
  plain,
  projectOf,
} from "../files/paths.ts";
import { savedSince, watch } from "../files/watcher.ts";
import * as workspace from "../files/workspace.ts";
import { edit, forgetHistory } from "./history.ts";
import { openReplay } from "./playing.ts";
import { cancel, useBaseline } from "./solving.ts";
import * as state from "./state.ts";

/** Given files by their paths in the workspace. */
type Placed = Map<string, Given>;

/** A level that cannot be opened until one more file comes. */
export const awaited = signal<{ file: string; needs: string } | null>(null);
/** Files that were given with this level, for which it has not asked yet. */
let spare: Given[] = [];

function missingFrom(level: Level): string[] {
  return [...new Set(level.files)].filter((path) => !isSettings(path) && !workspace.exists(path));
}

export const missing = computed(() => {
  if (awaited.value) return [awaited.value.needs];
  return state.level.value ? missingFrom(state.level.value) : [];
});

function contentsIn(placed: Placed): workspace.Contents {
  return new Map([...placed].map(([path, given]) => [path, given.contents]));
}

/** For each of `paths`, the given file of its name whose folders are most alike. */
function match(paths: string[], given: Given[]): Placed {
  const placed: Placed = new Map();
  for (const path of paths) {
    const score = (one: Given) => likeness(path, one.path);
    const [best] = given.filter(score).sort((one, other) => score(other) - score(one));
    if (best) placed.set(path, best);
  }
  return placed;
}

/** Loads again for as long as the level asks for a spare file. Adds those to `placed`. */
function loadWithSpares(load: () => Failure | null, placed: Placed): Failure | null {
  for (;;) {
    const failure = load();
    const wanted = failure ? [failure.file] : missingFrom(engine.describeLevel());
    const absent = wanted.filter((path) => !workspace.exists(path));
    const found = match(absent, spare);
    if (found.size === 0) return failure;
    workspace.write(contentsIn(found));
    for (const [path, given] of found) placed.set(path, given);
  }
}

function arrive(choice: Choice): void {
  cancel();
  batch(() => {
    if (choice.file !== state.choice.value.file) forgetHistory();
    awaited.value = state.notice.value = null;
    state.choice.value = choice;
    state.motion.value = "paused";
    state.look.value = null;
    state.revision.value += 1;
    state.refresh();
  });
  workspace.remember("choice", choice);
}

export function openLevel(file: string, level = ""): boolean {
  const choice = { file, level, joining: "" };
  if (projectOf(file) !== projectOf(state.choice.value.file)) spare = [];
  if (!state.succeeds(engine.open(choice))) return false;
  arrive(choice);
  return true;
}

export function removeProject(project: string): void {
  if (state.choice.value.file.startsWith(project)) openLevel(firstLevel);
  if (awaited.value?.file.startsWith(project)) awaited.value = null;
  workspace.forgetProject(project);
}

function openPlaced(file: string, placed: Placed): void {
  const choice = { file, level: "", joining: "" };
  const before = workspace.contentsOf(placed.keys());
  workspace.write(contentsIn(placed));
  const failure = loadWithSpares(() => engine.open(choice), placed);
  if (failure && (failure.file === "" || workspace.exists(failure.file))) {
    workspace.write(new Map([...placed.keys()].map((path) => [path, before.get(path)])));
    state.succeeds(failure);
    return;
  }
  workspace.keep(placed.keys());
  watch(placed);
  if (failure) awaited.value = { file, needs: failure.file };
  else arrive(choice);
  if (state.succeeds(failure)) state.notify("news", `Opened ${nameOf(file)}`);
  state.showTab("Open");
}

/** A world comes before its maps, a shallow file before a deep one, and then by name. */
function byPromise(one: Given, other: Given): number {
  const rank = ({ kind, path }: Given) =>
    (kind === "world" ? 0 : 1000) + (/\.json$/i.test(path) ? 100 : 0) + path.split("/").length;
  return rank(one) - rank(other) || one.path.localeCompare(other.path, "en", { numeric: true });
}

function openGiven(first: Given, given: Given[]): void {
  // The same level again goes where it was, and keeps its settings.
  const earlier = workspace.ownLevels.value.find((path) => plain(path) === first.path);
  const folder = earlier?.slice(0, -first.path.length) ?? newProjectFolder();
  const placed = new Map(given.map((one) => [folder + one.path, one]));
  // Settings that were edited here are not given up for older ones that come along with the map.
  const spared = [...placed]
    .filter(([path]) => isSettings(path) && workspace.exists(path))
    .filter(([path, { contents }]) => !workspace.holds(path, contents))
    .map(([path]) => path);
  for (const path of spared) placed.delete(path);
  spare = given;
  openPlaced(folder + first.path, placed);
  if (spared[0] && state.notice.value?.tone === "news")
    state.notify("news", `Kept this page's ${nameOf(spared[0])}. Give yours alone to use it.`);
}

/** Changes files of the level that is open, and plays on. */
function update(label: string, placed: Placed): boolean {
  const reload = () => loadWithSpares(() => engine.reload(), placed);
  if (!edit(label, reload, contentsIn(placed))) return false;
  workspace.keep(placed.keys());
  watch(placed);
  return true;
}

function supply(given: Given[], level: Level): void {
  spare = [...given, ...spare];
  if (awaited.value) {
    openPlaced(awaited.value.file, new Map());
    return;
  }
  const isBuiltIn = (path: string) => projectOf(path) === "/assets/" && !isSettings(path);
  const inUse = level.files.filter((path) => !isBuiltIn(path));
  const placed = match(inUse, given);
  const used = new Set(placed.values());
  const settings = given.find((one) => isSettings(one.path) && !used.has(one));
  if (settings && !placed.has(level.settingsFile)) placed.set(level.settingsFile, settings);
  if (placed.size === 0) {
    const subject = given.length === 1 ? `${given[0]?.path ?? ""} is not` : "None of those is";
    state.notify("problem", `${subject} a Tiled or LDtk level, or a file that this level needs.`);
  } else if (update("the given settings", placed)) {
    state.notify("news", `Took ${[...placed.keys()].slice(0, 4).map(nameOf).join(", ")}`);
  }
}

function take(given: Given[], level: Level): void {
  const needed = new Set(match(missing.value, given).values());
  const levels = given.filter((one) => isLevel(one.kind));
  const [first] = levels.sort(byPromise);
  const replay = given.find((one) => one.kind === "replay");
  const baseline = given.find((one) => one.kind === "baseline");
  // With a level among them, it is a new one, unless it is a room that this world lacks.
  if (first && !levels.some((one) => needed.has(one) && first.kind === "map")) {
    openGiven(first, given);
  } else if (replay && needed.size === 0) {
    openReplay(replay.contents, nameOf(replay.path));
  } else if (baseline && needed.size === 0) {
    useBaseline(baseline.contents, nameOf(baseline.path));
  } else {
    supply(given, level);
  }
}

/** Takes whatever was dropped or picked. */
export async function receive(offers: AsyncIterable<Offer> | Iterable<Offer>): Promise<void> {
  try {
    const given = await readOffers(offers);
    if (state.level.value) take(given, state.level.value);
  } catch (error) {
    state.notify("problem", error instanceof Error ? error.message : "That could not be read.");
  }
}

export async function reloadWhenSaved(): Promise<never> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const file = state.choice.value.file;
    const saved = await savedSince(state.level.value?.files ?? []);
    // Settings that were downloaded over the old ones are no change.
    for (const [path, { contents }] of saved) {
      if (workspace.holds(path, contents)) saved.delete(path);
    }
    if (saved.size === 0 || file !== state.choice.value.file) continue;
    if (update("the saved settings", saved)) state.notify("news", "Reloaded");
  }
}

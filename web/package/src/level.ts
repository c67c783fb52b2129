import type { LevelChoice, LevelSummary } from "../wasm/package.js";
import { asFile, type FileContents, Folder } from "./folder.ts";
import { Game } from "./game.ts";
import { check, FootworkError, native, open } from "./module.ts";
import type { ReplayResult, Report, SolvedLevel, SolveOptions, Verdict } from "./report.ts";
import type { Rect, Room } from "./types.ts";

/** As the program's flags. Paths are from the level's folder. */
export interface LevelOptions {
  /** Which of the file's levels. */
  level?: string;
  /** Take all of the file's levels as one world. */
  world?: boolean;
  /** A preset, or a tuning file. */
  tuning?: string;
  /** Instead of NAME.footwork.toml. */
  settings?: string;
}

function choose(file: string, options: LevelOptions): LevelChoice {
  const { level = "", world = false, tuning = "", settings = "" } = options;
  return { file, level, world, tuning, settings };
}

/** A path's folder, and its last name. */
function split(path: string): [string, string] {
  const slash = path.lastIndexOf("/");
  return [path.slice(0, slash + 1), path.slice(slash + 1)];
}

function summarise(folder: Folder, choice: LevelChoice): LevelSummary {
  folder.enter();
  return native().summarise(choice);
}

/** Nothing, if the server has no such file. */
async function download(url: URL): Promise<Uint8Array | undefined> {
  const response = await fetch(url).catch((cause: unknown) => {
    throw new FootworkError(`${url.href}: cannot fetch it`, { cause });
  });
  // Some hosts answer for a missing file with 403, and some with their index page.
  if (response.status === 404 || response.status === 403) return undefined;
  if (!response.ok) throw new FootworkError(`${url.href}: the server said ${response.status}`);
  if (response.headers.get("content-type")?.startsWith("text/html")) return undefined;
  return new Uint8Array(await response.arrayBuffer());
}

/** A Tiled map or world, or an LDtk project, with its settings. Places are its editor's pixels. */
export class Level {
  readonly name: string;
  /** The names of all the file's levels. */
  readonly levels: string[];
  /** If it is a world. They are measured from its top-left corner, as all else then is. */
  readonly rooms: Room[];
  readonly bounds: Rect;
  readonly pixelsPerTile: number;
  /** What was missing or doubtful. */
  readonly warnings: string[];
  readonly #folder: Folder;
  readonly #choice: LevelChoice;

  private constructor(folder: Folder, choice: LevelChoice) {
    const summary = summarise(folder, choice);
    check(summary.failure as string);
    this.name = summary.name as string;
    this.levels = summary.levels;
    this.rooms = summary.rooms as Room[];
    this.bounds = summary.bounds;
    this.pixelsPerTile = summary.pixelsPerTile;
    this.warnings = summary.warnings;
    this.#folder = folder;
    this.#choice = choice;
  }

  /** From files that you hold, by their paths. `path` is the level's own among them. */
  static fromFiles(
    files: Record<string, FileContents>,
    path: string,
    options: LevelOptions = {},
  ): Level {
    const [parent, name] = split(path);
    const folder = new Folder(parent);
    for (const [file, contents] of Object.entries(files)) folder.write(file, contents);
    return new Level(folder, choose(name, options));
  }

  /** Fetches it, and each file that it names. A relative URL is from the page's. */
  static async fetch(url: string | URL, options: LevelOptions = {}): Promise<Level> {
    const address = new URL(url, globalThis.location?.href);
    const path = decodeURIComponent(address.pathname);
    const [parent, name] = split(path);
    const folder = new Folder(parent);
    const choice = choose(name, options);
    const take = async (file: string) => {
      const link = new URL(address);
      link.pathname = file.split("/").map(encodeURIComponent).join("/");
      const contents = await download(link);
      if (contents) folder.write(file, contents);
      return contents !== undefined;
    };
    if (!(await take(path))) throw new FootworkError(`${address.href}: there is no such file`);

    // Only the readers know what a file names, so they read it again until they ask for no more.
    const asked = new Set<string>();
    for (;;) {
      const missed = folder.missedBy(() => summarise(folder, choice));
      const wanted = missed.filter((file) => !asked.has(file));
      for (const file of wanted) asked.add(file);
      const found = await Promise.all(wanted.map(take));
      if (!found.includes(true)) return new Level(folder, choice);
    }
  }

  /** Under Node, from the disk. Its files are read again for each game and each search. */
  static async open(path: string, options: LevelOptions = {}): Promise<Level> {
    const [fs, paths] = await Promise.all([nodeModule("fs/promises"), nodeModule("path")]);
    const parent = await fs.realpath(paths.dirname(path)).catch((cause: unknown) => {
      throw new FootworkError(`${path}: its folder does not exist`, { cause });
    });
    const { root } = paths.parse(parent);
    const folder = new Folder(parent.slice(root.length).replaceAll(paths.sep, "/"), root);
    return new Level(folder, choose(paths.basename(path), options));
  }

  /** A new game, at tick 0. */
  play(): Game {
    this.#folder.enter();
    return new Game(open(new (native().Game)(), (game) => game.open(this.#choice)));
  }

  /**
   * A game at tick 0 of a replay, to `advance` or `seek` in, or to take over with `step`. It has
   * the recorded tuning, unless this level was given one.
   */
  watch(replay: string): Game {
    this.#folder.enter();
    return asFile("run.replay", replay, (file) => {
      return new Game(open(new (native().Game)(), (game) => game.openRecorded(this.#choice, file)));
    });
  }

  /** Plays a replay through, as `footwork replay` does. */
  verify(replay: string): ReplayResult {
    const game = this.watch(replay);
    game.seek(game.ticks);
    const { ticks, checkedTicks, firstDifference, damage, changes } = game.native.check();
    const { won } = game.progress();
    game.dispose();
    return {
      verified: !firstDifference && !damage && checkedTicks === ticks,
      ticks,
      firstDifference: firstDifference || undefined,
      damage: (damage as string) || undefined,
      changes,
      won,
    };
  }

  /** Searches as `footwork solve` does. It can take seconds, so a page calls it in a worker. */
  solve(options: SolveOptions = {}): Report {
    const { budget = 0, memory = 0, fastest = false, baseline, onProgress } = options;
    // The module must return by itself, so what the callback throws waits until it has.
    const thrown: unknown[] = [];
    const givenUp = new Set<string>();
    const goesOn = (level: string, spent: number) => {
      try {
        if (thrown.length > 0 || givenUp.has(level)) return false;
        if (onProgress?.(level, spent) === false) givenUp.add(level);
        return !givenUp.has(level);
      } catch (error) {
        thrown.push(error);
        return false;
      } finally {
        this.#folder.enter();
      }
    };
    const search = (file: string) =>
      native().solve(this.#choice, { budget, mebibytes: memory, fastest, baseline: file }, goesOn);

    this.#folder.enter();
    const solved = baseline === undefined ? search("") : asFile("baseline.json", baseline, search);
    if (thrown.length > 0) throw thrown[0];
    check(solved.failure as string);
    const json = solved.json as string;
    const { levels } = JSON.parse(json) as { levels: SolvedLevel[] };
    const { hasLosses } = solved;
    return {
      verdict: solved.verdict as Verdict,
      hasLosses,
      levels,
      text: solved.text as string,
      json,
    };
  }
}

interface NodeModules {
  "fs/promises": typeof import("node:fs/promises");
  path: typeof import("node:path");
}

/** By a name that a bundler for browsers does not follow. */
function nodeModule<Name extends keyof NodeModules>(name: Name): Promise<NodeModules[Name]> {
  const specifier = `node:${name}`;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ specifier) as Promise<
    NodeModules[Name]
  >;
}

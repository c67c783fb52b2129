// What the bindings in native/ take and give. Places are in tiles, with y up.

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface Failure {
  file: string;
  text: string;
}

export function isFailure(result: object): result is Failure {
  return "file" in result && "text" in result;
}

/** As the program's LEVEL, `--level` and `--world`. Empty takes the default. */
export interface Choice {
  file: string;
  level: string;
  joining: string;
}

export interface Guess {
  part: string;
  role: string;
  reason: string;
  count: number;
  guessed: boolean;
  doubtful: boolean;
  needsChecking: boolean;
}

export interface Marker {
  isSpawn: boolean;
  area: Rect;
}

export interface Level {
  file: string;
  name: string;
  hash: string;
  levels: string[];
  rooms: number;
  bounds: Rect;
  /** The width of one of the map's cells, and of one of its pixels. */
  cell: number;
  pixel: number;
  /** Every file that was read or looked for. */
  files: string[];
  settingsFile: string;
  tuningFile: string;
  warnings: string[];
  faults: string[];
  guesses: Guess[];
  spawnGuessed: boolean;
  markers: Marker[];
  roles: string[];
  edges: { side: string; choice: string }[];
}

export interface PartId {
  level: number;
  layer: number;
  index: number;
}

export type Corners = [Point, Point, Point, Point];
/** Left, bottom, right and top, as shares of a part. */
export type Hitbox = [number, number, number, number];

export interface Part {
  id: PartId;
  name: string;
  layer: string;
  role: string;
  reason: string;
  guessed: boolean;
  /** Whether a rule of the settings gives it its role. */
  stated: boolean;
  frame: Corners;
  hitbox: Hitbox | null;
  matches: { label: string; inLevel: number; inFile: number; forOneLevel: boolean }[];
  usualMatch: number;
  ruledForLevel: boolean;
}

/** Which parts a change is for. */
export interface Scope {
  id: PartId;
  match: number;
  forLevel: boolean;
}

export interface Field {
  key: string;
  isSwitch: boolean;
  isWhole: boolean;
  value: number;
  /** The preset's. */
  usual: number;
  lowest: number;
  highest: number;
  unit: string;
  help: string;
}

export interface Tuning {
  preset: string;
  presets: string[];
  units: string;
  allUnits: string[];
  fields: Field[];
}

export interface Feel {
  figures: { label: string; value: number; unit: string; atLeast: boolean }[];
  moves: { name: string; height: number; reach: number; seconds: number }[];
}

export interface Status {
  tick: number;
  ticks: number;
  tickSeconds: number;
  /** The first tick that is not as the replay has it, or 0. */
  differsAt: number;
  fromStart: boolean;
  won: boolean;
  feet: Point;
}

export interface Look {
  centre: Point;
  /** Pixels a tile. */
  scale: number;
}

export interface Label {
  at: Point;
  text: string;
}

export interface FrameRequest {
  width: number;
  height: number;
  density: number;
  seconds: number;
  look: Look | null;
  boxes: boolean;
  jump: boolean;
}

export interface Spot {
  at: Point;
  place: string;
}

export interface Fix {
  key: string;
  from: number;
  to: number;
  unit: string;
  isSwitch: boolean;
}

export interface SoftLock extends Spot {
  area: Rect;
  cutOff: string;
  proven: boolean;
  canDie: boolean;
  replay: string;
}

/** The verdict on one level or world. */
export interface Findings {
  name: string;
  hash: string;
  verdict: "solved" | "impossible" | "not_found";
  reason: string;
  seconds: number;
  moves: string[];
  damage: number;
  leavesMap: boolean;
  path: Point[];
  presses: (Spot & { tick: number; text: string; tight: boolean })[];
  blocked: (Spot & { by: string; text: string }) | null;
  fixes: Fix[];
  softLocks: SoftLock[];
  softLockSearch: "none" | "part" | "whole";
  notReached: Label[];
  assumed: string[];
  text: string;
  map: string;
  replay: string;
}

export interface Report {
  parts: Findings[];
  warnings: string[];
  hasLosses: boolean;
  json: string;
}

export interface Progress {
  name: string;
  part: number;
  parts: number;
  ticks: number;
  budget: number;
}

/** What the module asks of the page. */
export interface Host {
  pictureSize(path: string): { width: number; height: number } | undefined;
  /** Into the texture that is bound. */
  uploadPicture(path: string): void;
  loadSound(path: string): void;
  playSound(path: string, volume: number): void;
  loopSound(channel: number, path: string, volume: number): void;
}

export interface Engine {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, contents: Uint8Array | string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    truncate(path: string, size: number): void;
    unlink(path: string): void;
    analyzePath(path: string): { exists: boolean };
  };

  start(host: Host, canvasSelector: string): Failure | null;
  open(choice: Choice): Failure | null;
  reload(): Failure | null;
  restart(): Failure | null;
  /** Gives what is not as it was recorded. */
  openReplay(path: string): string[] | Failure;
  /** Takes up a run again, if it was played with this very level and hero. */
  resume(replay: string): boolean;
  hold(button: string, held: boolean): void;
  tilt(x: number, y: number): void;
  /** False at the end of a replay. */
  advance(seconds: number, isLive: boolean): boolean;
  seek(tick: number): void;
  status(): Status;
  draw(request: FrameRequest): Look & { labels: Label[] };
  replayText(): string;

  describeLevel(): Level;
  describePart(id: PartId): Part | null;
  partsAt(place: Point, reach: number): Part[];
  partOfGuess(index: number): Part | null;
  matchedFrames(id: PartId, match: number): Corners[];

  setRole(scope: Scope, role: string): Failure | null;
  setHitbox(scope: Scope, hitbox: Hitbox | null): Failure | null;
  placeMarker(isSpawn: boolean, area: Rect, was: Rect | null): Failure | null;
  setEdge(side: number, choice: string): Failure | null;

  writtenUnit(unit: string, units: string): { name: string; size: number };
  describeTuning(): Tuning;
  tune(key: string, value: number): Failure | null;
  choosePreset(name: string): Failure | null;
  saveTuning(): Failure | null;

  measureFeel(fields: Field[]): Feel | Failure;
  solve(
    choice: Choice,
    baseline: string,
    fastest: boolean,
    tell: (progress: Progress) => void,
  ): Report | Failure;
}

/** "not_found" means that the search ran out, and proves nothing. */
export type Verdict = "solved" | "impossible" | "not_found";

/** One entry of `footwork solve --json`. Places are in tiles, with y up. */
export interface SolvedLevel {
  name: string;
  verdict: Verdict;
  /** Why it is not solved. */
  reason?: string;
  /** The length of the route. */
  ticks: number;
  /** An input script, for `Game.run`. */
  route: string;
  moves_used: string[];
  /** Each guess that the verdict rests on. */
  assumed: string[];
  blocked?: { x: number; y: number; room?: string; by: string; size: number };
  fixes?: { key: string; from: number | boolean; to: number | boolean; ticks: number }[];
  soft_locks: { x: number; y: number; room?: string; cut_off: string; proven: boolean }[];
  /** The manual lists the rest. */
  [field: string]: unknown;
}

export interface Report {
  /** The worst of the levels'. */
  verdict: Verdict;
  /** Whether something of the baseline was lost, or a soft lock is new. */
  hasLosses: boolean;
  levels: SolvedLevel[];
  /** What `footwork solve` prints. */
  text: string;
  /** What `footwork solve --json` prints. It can be stored as a baseline. */
  json: string;
}

export interface SolveOptions {
  /** How many ticks to simulate for each level or world. */
  budget?: number;
  /** The most that a search may remember, in mebibytes. */
  memory?: number;
  /** Go on to look for the quickest win. */
  fastest?: boolean;
  /** The `json` of an earlier report, to compare with. */
  baseline?: string;
  /** Called now and then with the share of the budget that is spent. `false` gives the level up. */
  onProgress?: (level: string, spent: number) => boolean | void;
}

export interface ReplayResult {
  /** Every tick has a check, each agreed, and the replay is whole. */
  verified: boolean;
  ticks: number;
  firstDifference?: number;
  /** Why it proves nothing, if it is cut off or altered. */
  damage?: string;
  /** What is not as it was, such as "the level has changed since it was recorded". */
  changes: string[];
  won: boolean;
}

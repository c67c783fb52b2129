export type { FileContents } from "./folder.ts";
export { Game } from "./game.ts";
export { Hero, Tuning, type TuningField, type TuningOptions } from "./hero.ts";
export { type Button, Clock, Controls, type Input } from "./input.ts";
export { Level, type LevelOptions } from "./level.ts";
export { FootworkError, init, type InitOptions } from "./module.ts";
export type * from "./report.ts";
export type * from "./types.ts";
export * from "./world.ts";

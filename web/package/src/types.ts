// Places and sizes are in pixels, with y down, and speeds in pixels a second.

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its top-left corner. */
export interface Rect extends Point {
  width: number;
  height: number;
}

/** A hero or an enemy at one tick. `x` and `y` are the middle of its feet. */
export interface Character extends Point {
  id: number;
  /** "hero", or a kind of enemy such as "boar". */
  kind: string;
  /** Such as "idle", "jump" or "hang". */
  state: string;
  vx: number;
  vy: number;
  width: number;
  height: number;
  /** 1 for right, -1 for left. */
  facing: number;
  grounded: boolean;
  health: number;
}

/** Something that happened in a step, and where. */
export interface GameEvent extends Point {
  /** Such as "jump", "land" or "orb". */
  kind: string;
  /** The id of the character. */
  who: number;
  /** The other character, the solid, or the thing's index in `Game.things`. */
  whom: number;
  /** Damage, or a speed in tiles a second. */
  amount: number;
}

/** Something placed in a level, as it is now. */
export interface Thing {
  /** Such as "orb", "door" or "moving_platform". */
  role: string;
  kind: string;
  name: string;
  bounds: Rect;
  /** False for what has been collected, and an open gate. */
  present: boolean;
  /** A trap that kills now, an open door, the current checkpoint, a block about to fall. */
  active: boolean;
}

export interface Room {
  name: string;
  bounds: Rect;
}

export interface Progress {
  won: boolean;
  deaths: number;
  orbsLeft: number;
  /** The game's clock, which stops at a win. */
  seconds: number;
  /** The room that the hero is in, or else the level's name. */
  room: string;
}

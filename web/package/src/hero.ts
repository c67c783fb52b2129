import type { Hero as NativeHero, Tuning as NativeTuning } from "../wasm/package.js";
import { buttonBits, type Input } from "./input.ts";
import { check, Handle, native, open } from "./module.ts";
import type { Character, GameEvent, Point } from "./types.ts";
import type { World } from "./world.ts";

export interface TuningOptions {
  /** Such as "classic" or "precision". */
  preset?: string;
  /** The text of a tuning file, which goes on top of the preset or names its own. */
  toml?: string;
  /** Needed only if that file is written in pixels. */
  pixelsPerTile?: number;
  /** These go on top of both, in tiles and seconds: `{ "jump.height": 3.5 }`. */
  values?: Record<string, number | boolean>;
  /** Ticks a second, from 30 to 240. 60 by default. */
  hertz?: number;
}

export interface TuningField {
  key: string;
  /** A switch is 0 or 1. */
  value: number;
  lowest: number;
  highest: number;
  unit: string;
  help: string;
}

/** How heroes feel. It never changes, and any number of heroes can share it. */
export class Tuning extends Handle<NativeTuning> {
  constructor(options: TuningOptions = {}) {
    const { preset = "", toml = "", values = {}, hertz = 60, pixelsPerTile = 0 } = options;
    const keys = Object.keys(values);
    const numbers = Object.values(values).map(Number);
    super(
      open(new (native().Tuning)(), (tuning) =>
        tuning.open(preset, toml, keys, numbers, hertz, pixelsPerTile),
      ),
    );
  }

  fields(): TuningField[] {
    return this.native.fields() as TuningField[];
  }
}

let usualTuning: Tuning | undefined;

/** A platformer character in a `World` of your own. */
export class Hero extends Handle<NativeHero> {
  readonly world: World;

  constructor(world: World, feet: Point, tuning: Tuning = (usualTuning ??= new Tuning())) {
    super(open(new (native().Hero)(), (hero) => hero.open(world.native, tuning.native, feet)));
    this.world = world;
  }

  /** One tick. */
  step(input: Input = {}): void {
    this.native.step(buttonBits(input), input.stickX ?? 0, input.stickY ?? 0);
  }

  read(): Character {
    return this.native.read() as Character;
  }

  /** What happened in the last step, and since. */
  events(): GameEvent[] {
    return this.native.events() as GameEvent[];
  }

  /** What a hazard does is up to you. */
  isInHazard(): boolean {
    return this.native.isInHazard();
  }

  /** Puts its feet there, at rest. */
  teleport(feet: Point): void {
    check(this.native.teleport(feet));
  }

  /** Throws it with this velocity, ending any jump. */
  knockBack(velocity: Point): void {
    check(this.native.knockBack(velocity));
  }

  /** Lands a blow: damage, a stun, and a throw away from `from`. */
  hit(damage: number, from: Point): void {
    check(this.native.hit(damage, from));
  }

  /** Gives or takes away a move, such as "dash". */
  enable(move: string, on = true): void {
    check(this.native.enable(move, on));
  }

  /** A snapshot, which is a hero of its own in the same world. */
  copy(): Hero {
    const copy = new Hero(this.world, this.read());
    copy.restore(this);
    return copy;
  }

  /** Becomes just as `snapshot` is, which must be in the same world. */
  restore(snapshot: Hero): void {
    check(snapshot.world === this.world ? "" : "the snapshot is of a hero in another world");
    this.native.become(snapshot.native);
  }
}

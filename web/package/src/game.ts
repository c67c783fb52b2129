import type { Game as NativeGame } from "../wasm/package.js";
import { buttonBits, type Input } from "./input.ts";
import { check, Handle } from "./module.ts";
import type { Character, GameEvent, Progress, Thing } from "./types.ts";

/** A level being played, with its enemies and things. It records itself. `Level` makes them. */
export class Game extends Handle<NativeGame> {
  /** @internal */
  constructor(opened: NativeGame) {
    super(opened);
  }

  /** Plays a new tick, in place of whatever was recorded after this one. */
  step(input: Input = {}): void {
    this.native.step(buttonBits(input), input.stickX ?? 0, input.stickY ?? 0);
  }

  /** Steps through an input script of lines such as "30 right jump", or a solver's route. */
  run(script: string): void {
    check(this.native.run(script));
  }

  /** Plays the next recorded tick. False if there is none. */
  advance(): boolean {
    return this.native.advance();
  }

  /** Goes to any tick from 0 to `ticks`. */
  seek(tick: number): void {
    check(this.native.seek(tick));
  }

  get tick(): number {
    return this.native.tick();
  }

  /** How many are recorded. */
  get ticks(): number {
    return this.native.ticks();
  }

  get hertz(): number {
    return this.native.hertz();
  }

  hero(): Character {
    return this.native.hero() as Character;
  }

  enemies(): Character[] {
    return this.native.enemies() as Character[];
  }

  /** In the level's order, which never changes. */
  things(): Thing[] {
    return this.native.things() as Thing[];
  }

  /** What happened in the last tick. */
  events(): GameEvent[] {
    return this.native.events() as GameEvent[];
  }

  progress(): Progress {
    return this.native.progress() as Progress;
  }

  /** Of the whole state: the same on every machine, and as in the program's traces. */
  hash(): string {
    return this.native.hash();
  }

  /** The text of a replay, which the program opens if it is saved beside the level. */
  replay(): string {
    return this.native.replay();
  }
}

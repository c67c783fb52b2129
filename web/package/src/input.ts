import type { FrameDriver, InputLatch } from "../wasm/package.js";
import { FootworkError, Handle, native, open } from "./module.ts";

export type Button = "left" | "right" | "up" | "down" | "jump" | "attack" | "dash" | "run";

/** What the player holds during one tick. A hero finds presses by comparing with the last. */
export interface Input extends Partial<Record<Button, boolean>> {
  /** From -1 to 1, with right and down positive. An axis that is not 0 overrides its buttons. */
  stickX?: number;
  stickY?: number;
}

let buttons: Map<string, number> | undefined;

function buttonNumbers(): Map<string, number> {
  buttons ??= new Map(
    native()
      .buttonNames()
      .map((name, number) => [name, number]),
  );
  return buttons;
}

function numberOf(button: string): number {
  const number = buttonNumbers().get(button);
  if (number !== undefined) return number;
  const known = [...buttonNumbers().keys()].join(", ");
  throw new FootworkError(`unknown button '${button}'; expected one of ${known}`);
}

/** @internal */
export function buttonBits(input: Input): number {
  let bits = 0;
  for (const key in input) {
    if (input[key as Button] && key !== "stickX" && key !== "stickY") bits |= 1 << numberOf(key);
  }
  return bits;
}

/** Turns presses that come at any time into one input a tick, so that no quick tap is lost. */
export class Controls extends Handle<InputLatch> {
  constructor() {
    super(new (native().InputLatch)());
  }

  /** Call on every press and release. */
  set(button: Button, held: boolean): void {
    this.native.set(numberOf(button), held);
  }

  /** Lets go of everything, as when the page loses focus. */
  releaseAll(): void {
    this.native.releaseAll();
  }

  /** The input for the next tick. Call once a tick. */
  take(): Input {
    const bits = this.native.take();
    const held = [...buttonNumbers()].filter(([, number]) => bits & (1 << number));
    return Object.fromEntries(held.map(([name]) => [name, true]));
  }
}

/** Turns frames of any length into fixed ticks. After a stall it catches up a quarter second. */
export class Clock extends Handle<FrameDriver> {
  constructor(hertz = 60) {
    super(open(new (native().FrameDriver)(), (driver) => driver.open(hertz)));
  }

  /** How many ticks to run for a frame of this length. */
  advance(seconds: number): number {
    return this.native.advance(seconds);
  }

  /** How far the frame is between the last two ticks, from 0 to 1. */
  get blend(): number {
    return this.native.blend();
  }
}

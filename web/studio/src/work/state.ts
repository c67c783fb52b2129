import { batch, computed, signal } from "@preact/signals";
import { engine } from "../engine/engine.ts";
import type { Choice, Failure, Level, Look, Status, Tuning } from "../engine/types.ts";
import { plain } from "../files/paths.ts";

export const tabs = ["Open", "Correct", "Tune", "Solve", "Keep"] as const;
export type Tab = (typeof tabs)[number];

export const tab = signal<Tab>("Open");
export const choice = signal<Choice>({ file: "", level: "", joining: "" });
export const level = signal<Level | null>(null);
export const tuning = signal<Tuning | null>(null);
export const status = signal<Status | null>(null);
/** Goes up with each change that could alter a verdict. */
export const revision = signal(0);

export const motion = signal<"paused" | "live" | "replay">("paused");
/** Where the user has put the view, in CSS pixels a tile. Null follows the hero. */
export const look = signal<Look | null>(null);
export const layers = signal({ boxes: false, jump: false, route: true });
/** The stage then takes clicks and arrow keys to choose parts. */
export const isInspecting = computed(() => tab.value === "Correct" && motion.value === "paused");

export interface Notice {
  tone: "news" | "problem";
  text: string;
}

export const notice = signal<Notice | null>(null);

export function notify(tone: Notice["tone"], text: string): void {
  notice.value = { tone, text: plain(text) };
}

/** Tells of a failure, and returns whether there was none. */
export function succeeds(failure: Failure | null): boolean {
  if (failure) notify("problem", failure.text);
  return !failure;
}

export function showTab(chosen: Tab): void {
  batch(() => {
    tab.value = chosen;
    layers.value = { ...layers.value, boxes: chosen === "Correct", jump: chosen === "Tune" };
    if (chosen === "Correct") motion.value = "paused";
    if (chosen === "Tune") look.value = null;
  });
}

/** Reads all that the page shows from the engine again. */
export function refresh(): void {
  batch(() => {
    level.value = engine.describeLevel();
    tuning.value = engine.describeTuning();
    status.value = engine.status();
  });
}

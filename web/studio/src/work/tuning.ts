import { batch, computed, effect, signal } from "@preact/signals";
import { Background } from "../engine/background.ts";
import { engine } from "../engine/engine.ts";
import { isFailure, type Feel } from "../engine/types.ts";
import { edit } from "./history.ts";
import { level, refresh, status, succeeds, tab, tuning } from "./state.ts";

/** Empty shows the tuning in the units that its file is written in. */
export const chosenUnits = signal("");
export const units = computed(() => chosenUnits.value || (tuning.value?.units ?? "tiles"));
export const feel = signal<Feel | null>(null);
export const isMeasuring = signal(false);

/** How a unit such as "tiles/s" is shown, and what one of that is in it. */
export function shownUnit(unit: string): { name: string; size: number } {
  return level.value ? engine.writtenUnit(unit, units.value) : { name: unit, size: 1 };
}

/** Takes effect at once. `saveTuning` makes it an edit. */
export function tune(key: string, value: number): boolean {
  const isGood = succeeds(engine.tune(key, value));
  batch(() => {
    tuning.value = engine.describeTuning();
    status.value = engine.status();
  });
  return isGood;
}

export function saveTuning(label: string): boolean {
  if (edit(label, () => engine.saveTuning())) return true;
  // What is played must be what the files say.
  engine.reload();
  refresh();
  return false;
}

export function setField(key: string, value: number): boolean {
  return tune(key, value) && saveTuning(key);
}

export function choosePreset(name: string): void {
  if (succeeds(engine.choosePreset(name))) saveTuning(`the preset ${name}`);
}

/** Measures the hero again once its tuning has been still for a moment. */
export function measureWhileTuning(): void {
  const background = new Background<Feel>();
  const values = computed(() => String(tuning.value?.fields.map((field) => field.value)));
  let measured = "";
  effect(() => {
    const wanted = values.value;
    if (tab.value !== "Tune") return;
    isMeasuring.value = wanted !== measured;
    if (wanted === measured) return;
    const timer = setTimeout(() => {
      background.run({ fields: tuning.value?.fields ?? [] }, (result) => {
        measured = wanted;
        isMeasuring.value = false;
        if (isFailure(result)) succeeds(result);
        else feel.value = result;
      });
    }, 150);
    return () => {
      clearTimeout(timer);
      background.cancel();
    };
  });
}

import { batch, computed, signal } from "@preact/signals";
import { Background } from "../engine/background.ts";
import { isFailure, type Findings, type Fix, type Progress, type Report } from "../engine/types.ts";
import { folderOf, nameOf } from "../files/paths.ts";
import { filesFor, recall, remember } from "../files/workspace.ts";
import { showWholeLevel } from "../stage/camera.ts";
import { stageReplay } from "./playing.ts";
import { choice, motion, revision, showTab, status, tab } from "./state.ts";
import { setField } from "./tuning.ts";

interface Baseline {
  name: string;
  contents: Uint8Array;
}

interface Answer {
  file: string;
  revision: number;
  /** The name of the baseline that it was compared with, if any. */
  baseline: string;
  result: Report | { problem: string };
}

const background = new Background<Report>();
const lastAnswer = signal<Answer | null>(null);
/** By the path of their level. */
const baselines = signal<Record<string, Baseline | undefined>>({});

export const fastest = signal(false);
export const progress = signal<Progress | null>(null);
export const shownPart = signal(0);

export const baseline = computed(() => baselines.value[choice.value.file]);
export const answer = computed(() =>
  lastAnswer.value?.file === choice.value.file ? lastAnswer.value : null,
);
export const report = computed(() => {
  const result = answer.value?.result;
  return result && "parts" in result ? result : null;
});
export const findings = computed(() => report.value?.parts[shownPart.value]);
/** Whether the level or its hero has changed since the answer. */
export const isStale = computed(() => answer.value?.revision !== revision.value);

/** Puts a part's best run on the stage, with all of its level in view. */
export function showPart(index: number): void {
  shownPart.value = index;
  if (isStale.value || !findings.value || !stageReplay(findings.value.replay)) return;
  showWholeLevel();
}

export function solve(): void {
  const { file } = choice.value;
  const asked = { file, revision: revision.value, baseline: baseline.value?.name ?? "" };
  const files = filesFor(file);
  const baselinePath = baseline.value ? folderOf(file) + baseline.value.name : "";
  if (baseline.value) files.push([baselinePath, baseline.value.contents]);
  progress.value = { name: nameOf(file), part: 0, parts: 1, ticks: 0, budget: 1 };
  background.run(
    { files, choice: choice.value, baseline: baselinePath, fastest: fastest.value },
    (result) => {
      batch(() => {
        progress.value = null;
        lastAnswer.value = {
          ...asked,
          result: isFailure(result) ? { problem: result.text } : result,
        };
      });
      const parts = report.value?.parts ?? [];
      const worst = parts.findIndex((part) => part.verdict !== "solved");
      shownPart.value = Math.max(worst, 0);
      // A run that the user is making is not interrupted.
      if (tab.value === "Solve" && motion.value !== "live") showPart(shownPart.value);
    },
    (now) => (progress.value = now),
  );
}

export function cancel(): void {
  background.cancel();
  progress.value = null;
}

export function watchReplay(replay: string): void {
  if (stageReplay(replay) && status.value?.ticks) motion.value = "replay";
}

export function applyFix(part: Findings, fix: Fix): void {
  // The fix belongs in the tuning of that very level.
  if (stageReplay(part.replay) && setField(fix.key, fix.to)) solve();
}

export function setBaseline(chosen: Baseline | undefined): void {
  baselines.value = { ...baselines.value, [choice.value.file]: chosen };
  remember("baselines", baselines.value);
}

export function useBaseline(contents: Uint8Array, name: string): void {
  setBaseline({ name, contents });
  showTab("Solve");
  solve();
}

export async function restoreBaselines(): Promise<void> {
  baselines.value = (await recall<typeof baselines.value>("baselines")) ?? {};
}

import { batch, effect, untracked } from "@preact/signals";
import { engine } from "../engine/engine.ts";
import { isFailure } from "../engine/types.ts";
import { folderOf } from "../files/paths.ts";
import { contentsOf, recall, remember, write } from "../files/workspace.ts";
import { forgetHistory } from "./history.ts";
import { choice, level, look, motion, notify, refresh, status, succeeds } from "./state.ts";

/** Plays by hand from this tick on, in place of whatever came after it. */
export function takeOver(): void {
  if (motion.value === "live" || status.value?.won) return;
  batch(() => {
    motion.value = "live";
    look.value = null;
  });
}

export function seek(tick: number): void {
  engine.seek(Math.max(tick, 0));
  batch(() => {
    motion.value = "paused";
    status.value = engine.status();
  });
}

export function playOrPause(): void {
  const now = status.value;
  if (motion.value !== "paused" || !now) {
    motion.value = "paused";
  } else if (now.tick < now.ticks || now.won) {
    if (now.tick === now.ticks) seek(0);
    motion.value = "replay";
  } else {
    takeOver();
  }
}

export function restart(): void {
  if (!succeeds(engine.restart())) return;
  batch(() => {
    motion.value = "paused";
    look.value = null;
    refresh();
  });
}

/** Moves play on by one frame. */
export function advance(seconds: number): void {
  const goesOn = engine.advance(seconds, motion.value === "live");
  status.value = engine.status();
  if (!goesOn || (status.value.won && motion.value === "live")) motion.value = "paused";
}

/** Puts a replay on the stage, paused at its start. Gives what has changed since it was made. */
export function stageReplay(replay: Uint8Array | string, name = "run.replay"): string[] | null {
  // A replay names its level from its own folder.
  const path = folderOf(choice.value.file) + name;
  const before = contentsOf([path]);
  engine.FS.writeFile(path, replay);
  const changes = engine.openReplay(path);
  write(before);
  if (isFailure(changes)) {
    succeeds(changes);
    return null;
  }
  batch(() => {
    motion.value = "paused";
    refresh();
    const file = level.value?.file ?? "";
    if (file === choice.value.file) return;
    forgetHistory();
    choice.value = { file, level: "", joining: "" };
    remember("choice", choice.value);
  });
  return changes;
}

export function openReplay(replay: Uint8Array, name: string): void {
  const changes = stageReplay(replay, name);
  if (!changes) return;
  seek(engine.status().ticks);
  const { differsAt, ticks } = engine.status();
  seek(0);
  look.value = null;
  const why = changes.map((clause) => `; ${clause}`).join("");
  if (differsAt > 0) notify("problem", `${name} differs from tick ${String(differsAt)}${why}.`);
  else notify("news", `${name} plays as recorded, for ${String(ticks)} ticks${why}.`);
}

/** Brings back the last run that was played by hand, and stores each new one when it pauses. */
export async function keepRuns(): Promise<void> {
  const run = await recall<string>("run");
  if (run && engine.resume(run)) refresh();
  let wasLive = false;
  effect(() => {
    const isLive = motion.value === "live";
    untracked(() => {
      if (wasLive && !isLive && status.value?.fromStart) remember("run", engine.replayText());
    });
    wasLive = isLive;
  });
}

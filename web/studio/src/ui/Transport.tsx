import { playOrPause, restart, seek, takeOver } from "../work/playing.ts";
import { level, motion, status } from "../work/state.ts";
import { IconButton } from "./parts.tsx";
import { clock } from "./words.ts";

/** The run so far, or a replay: to play, scrub and take over. */
export function Transport() {
  const { tick = 0, ticks = 0, tickSeconds = 0, won = false } = status.value ?? {};
  const isPaused = motion.value === "paused";
  return (
    <div class="transport" role="group" aria-label="Time" inert={!level.value}>
      <IconButton
        class="primary"
        icon={isPaused ? "play" : "pause"}
        label={isPaused ? "Play" : "Pause"}
        onClick={playOrPause}
      />
      <IconButton icon="restart" label="Restart" onClick={restart} />
      <input
        type="range"
        aria-label="Tick"
        min={0}
        max={ticks}
        value={tick}
        style={{ "--filled": ticks > 0 ? tick / ticks : 0 }}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="time">
        <b>{clock(tick * tickSeconds)}</b>
        <small>
          tick {tick} of {ticks}
        </small>
      </span>
      <button
        disabled={tick === ticks || won}
        title="Play on by hand from this tick"
        onClick={() => {
          takeOver();
          document.getElementById("stage")?.focus();
        }}
      >
        Take over
      </button>
    </div>
  );
}

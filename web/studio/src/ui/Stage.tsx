import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { showWholeLevel, zoom } from "../stage/camera.ts";
import { press, release } from "../stage/controls.ts";
import { placing } from "../work/correcting.ts";
import { restart } from "../work/playing.ts";
import { isInspecting, layers, level, look, motion, notice, status, tab } from "../work/state.ts";
import { Icon } from "./Icon.tsx";
import { Badge, IconButton } from "./parts.tsx";

const layerNames = { boxes: "Boxes", jump: "Jump", route: "Route" } as const;
const hasWon = computed(() => status.value?.won);
const isUnplayed = computed(() => status.value?.ticks === 0 && motion.value === "paused");

function ViewTools() {
  return (
    <div class="view-tools" role="group" aria-label="View">
      {(["boxes", "jump", "route"] as const).map((layer) => (
        <button
          class="chip"
          aria-pressed={layers.value[layer]}
          onClick={() => (layers.value = { ...layers.value, [layer]: !layers.value[layer] })}
        >
          <Icon name={layers.value[layer] ? "check" : "plus"} />
          {layerNames[layer]}
        </button>
      ))}
      <Hint />
      <IconButton class="quiet wide-only" icon="minus" label="Zoom out" onClick={() => zoom(0.8)} />
      <IconButton class="quiet wide-only" icon="plus" label="Zoom in" onClick={() => zoom(1.25)} />
      <IconButton icon="fit" label="Show the whole level" onClick={showWholeLevel} />
      <IconButton
        icon="follow"
        label="Follow the hero"
        disabled={!look.value}
        onClick={() => (look.value = null)}
      />
    </div>
  );
}

function Hint() {
  const keys = isInspecting.value
    ? { "← ↑ → ↓": "Point", Enter: placing.value ? "Place" : "Choose", P: "Play" }
    : { "← →": "Move", Space: "Jump", X: "Attack", C: "Dash", R: "Rewind", P: "Pause" };
  return (
    <p id="keys" class="keys">
      {Object.entries(keys).map(([key, action]) => (
        <span>
          <kbd>{key}</kbd> {action}
        </span>
      ))}
    </p>
  );
}

function TouchButton(props: { button: string; label?: string; children: ComponentChildren }) {
  const { button, label = button, children } = props;
  return (
    <button
      aria-label={label}
      tabIndex={-1}
      onPointerDown={() => press(`touch ${button}`, button)}
      onLostPointerCapture={() => release(`touch ${button}`)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}

function TouchControls() {
  const isLive = motion.value === "live";
  const isWanted = isLive || tab.value === "Open" || tab.value === "Tune";
  return (
    <div class={isLive ? "touch live" : "touch"} hidden={!isWanted}>
      {(["left", "right", "up", "down"] as const).map((button) => (
        <TouchButton button={button}>
          <Icon name={button} />
        </TouchButton>
      ))}
      <TouchButton button="dash">Dash</TouchButton>
      <TouchButton button="user0" label="grab">
        Grab
      </TouchButton>
      <TouchButton button="user1" label="shoot">
        Shoot
      </TouchButton>
      <TouchButton button="attack">Hit</TouchButton>
      <TouchButton button="jump">Jump</TouchButton>
    </div>
  );
}

/** News goes by itself, and a problem stays until it is closed or mended. */
function Notice() {
  const shown = notice.value;
  useEffect(() => {
    if (shown?.tone !== "news") return undefined;
    const timer = setTimeout(() => (notice.value = null), 5000);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" role="status">
      {shown && (
        <div class={`notice ${shown.tone}`}>
          <Badge tone={shown.tone === "news" ? "good" : "warning"} />
          <p>{shown.text}</p>
          <IconButton
            icon="close"
            label="Close the message"
            onClick={() => (notice.value = null)}
          />
        </div>
      )}
      {!shown && isUnplayed.value && tab.value === "Open" && (
        <p class="notice invitation">
          Press <kbd>→</kbd> or <kbd>Space</kbd> to play
        </p>
      )}
      {placing.value && isInspecting.value && (
        <div class="notice">
          <p>Click where the {placing.value} should be.</p>
          <button onClick={() => (placing.value = null)}>Cancel</button>
        </div>
      )}
      {hasWon.value && motion.value === "paused" && !isInspecting.value && (
        <div class="notice">
          <Badge tone="good" />
          <p>The level is won.</p>
          <button onClick={restart}>Play again</button>
        </div>
      )}
    </div>
  );
}

export function Stage() {
  return (
    <>
      <ViewTools />
      <div class="theatre">
        <div id="stage" tabIndex={0} role="application" aria-label="Level" aria-describedby="keys">
          <canvas id="picture" />
          <canvas id="overlay" />
        </div>
        {!level.value && !notice.value && <p class="loading">Loading…</p>}
        <Notice />
      </div>
      <TouchControls />
    </>
  );
}

import { engine } from "../engine/engine.ts";
import { redo, undo } from "../work/history.ts";
import { playOrPause, restart, seek, takeOver } from "../work/playing.ts";
import { isInspecting, motion, status } from "../work/state.ts";
import { showWholeLevel, zoom } from "./camera.ts";
import { workCursor } from "./cursor.ts";

// The keyboard, gamepads and the buttons on a touch screen. The keys are the program's.

const keyButtons: Record<string, string | undefined> = {
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Space: "jump",
  KeyZ: "jump",
  KeyX: "attack",
  KeyJ: "attack",
  KeyC: "dash",
  ShiftLeft: "dash",
  KeyE: "user0",
  KeyQ: "user1",
};

/** By their numbers in the standard layout. */
const padButtons = new Map([
  [0, "jump"],
  [1, "dash"],
  [2, "attack"],
  [3, "user0"],
  [5, "user1"],
  [7, "dash"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
]);
const padStart = 9;
const deadZone = 0.2;

const commands: Record<string, (() => void) | undefined> = {
  p: playOrPause,
  escape: () => (motion.value = "paused"),
  home: restart,
  r: () => {
    seek((status.value?.tick ?? 0) - 4);
  },
  f: showWholeLevel,
  "+": zoom.bind(null, 1.25),
  "=": zoom.bind(null, 1.25),
  "-": zoom.bind(null, 0.8),
};

/** The button that each key or finger now holds. */
const holders = new Map<string, string>();

export function press(holder: string, button: string): void {
  if (holders.has(holder)) return;
  // Shift is also half of Shift+Tab, which must not start the game.
  if (holder !== "ShiftLeft") takeOver();
  if (motion.value !== "live") return;
  holders.set(holder, button);
  engine.hold(button, true);
}

export function release(holder: string): void {
  const button = holders.get(holder);
  holders.delete(holder);
  if (button && ![...holders.values()].includes(button)) engine.hold(button, false);
}

let wasStartDown = false;

export function pollGamepads(): void {
  const pads = "getGamepads" in navigator ? navigator.getGamepads().filter((pad) => !!pad) : [];
  const isDown = (index: number) => pads.some((pad) => pad.buttons[index]?.pressed);
  for (const [index, button] of padButtons) {
    if (isDown(index)) press(`pad ${String(index)}`, button);
    else release(`pad ${String(index)}`);
  }
  if (isDown(padStart) && !wasStartDown) playOrPause();
  wasStartDown = isDown(padStart);
  const tilts = pads.map(({ axes: [x = 0, y = 0] }) => ({ x, y }));
  const tilt = tilts.find(({ x, y }) => Math.hypot(x, y) > deadZone) ?? { x: 0, y: 0 };
  if (Math.abs(tilt.x) > 0.5) takeOver();
  engine.tilt(tilt.x, -tilt.y);
}

function takeKey(event: KeyboardEvent, stage: HTMLElement): boolean {
  const key = event.key.toLowerCase();
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey) {
    if (target.matches("textarea, [type=search]") || (key !== "z" && key !== "y")) return false;
    (key === "y" || event.shiftKey ? redo : undo)();
    return true;
  }
  if (event.altKey || (target !== stage && target !== document.body)) return false;
  if (isInspecting.value && workCursor(event)) return true;
  const button = keyButtons[event.code];
  if (button) press(event.code, button);
  else commands[key]?.();
  return !!button || key in commands;
}

export function listenToKeys(stage: HTMLElement): void {
  addEventListener("keydown", (event) => {
    if (takeKey(event, stage)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    release(event.code);
  });
  addEventListener("blur", () => {
    [...holders.keys()].forEach(release);
    if (motion.value === "live") motion.value = "paused";
  });
  // After the mouse has worked a button or a slider, the keys go on playing.
  addEventListener("click", (event) => {
    const control = (event.target as Element).closest("button, [type=range], [type=checkbox]");
    if (control && event.detail > 0) stage.focus({ preventScroll: true });
  });
}

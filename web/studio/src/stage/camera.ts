import { signal } from "@preact/signals";
import type { Look, Point, Rect } from "../engine/types.ts";
import { level, look } from "../work/state.ts";

// Screen places are in CSS pixels from the stage's top left.

interface Size {
  width: number;
  height: number;
}

export const stageSize = signal<Size>({ width: 1, height: 1 });
/** The view as it was last drawn, whether the game's camera chose it or the user. */
export const drawnLook = signal<Look>({ centre: { x: 0, y: 0 }, scale: 1 });

const closest = 400;

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** Gives a canvas this many pixels for each of the stage's. */
export function fitCanvas(canvas: HTMLCanvasElement, density: number): Size {
  const width = Math.max(Math.round(stageSize.value.width * density), 1);
  const height = Math.max(Math.round(stageSize.value.height * density), 1);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return { width, height };
}

export function currentLook(): Look {
  return look.value ?? drawnLook.value;
}

export function toScreen({ x, y }: Point): Point {
  const { centre, scale } = currentLook();
  const { width, height } = stageSize.value;
  return { x: width / 2 + (x - centre.x) * scale, y: height / 2 - (y - centre.y) * scale };
}

export function toLevel({ x, y }: Point): Point {
  const { centre, scale } = currentLook();
  const { width, height } = stageSize.value;
  return { x: centre.x + (x - width / 2) / scale, y: centre.y - (y - height / 2) / scale };
}

function scaleToFit(area: Rect): number {
  const { width, height } = stageSize.value;
  return Math.min(width / area.width, height / area.height);
}

export function lookAt(centre: Point, scale = currentLook().scale): void {
  const bounds = level.value?.bounds;
  if (!bounds) return;
  const sky = stageSize.value.height / scale / 2;
  look.value = {
    centre: {
      x: clamp(centre.x, bounds.x, bounds.x + bounds.width),
      y: clamp(centre.y, bounds.y, bounds.y + Math.max(bounds.height, sky)),
    },
    scale,
  };
}

export function showWholeLevel(): void {
  if (!level.value) return;
  const { bounds, rooms } = level.value;
  const scale = clamp(scaleToFit(bounds), 0.5, closest);
  const centre = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
  // One level has sky above it and nothing below, so it stands on the foot of the stage.
  if (rooms === 0) centre.y = bounds.y + stageSize.value.height / scale / 2;
  look.value = { centre, scale };
}

/** Goes near enough to see what is there. */
export function closeIn(place: Point): void {
  lookAt(place, Math.max(currentLook().scale, stageSize.value.height / 12));
}

/** Puts the level's `place` at the screen's `point`, after zooming by `factor`. */
export function pin(place: Point, point: Point, factor = 1): void {
  const farthest = level.value ? Math.min(scaleToFit(level.value.bounds) / 2, 8) : 8;
  const scale = clamp(currentLook().scale * factor, Math.max(farthest, 0.5), closest);
  const { width, height } = stageSize.value;
  const x = place.x - (point.x - width / 2) / scale;
  lookAt({ x, y: place.y + (point.y - height / 2) / scale }, scale);
}

export function zoom(factor: number): void {
  const { centre } = currentLook();
  pin(centre, toScreen(centre), factor);
}

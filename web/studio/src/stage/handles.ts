import type { Corners, Hitbox, Marker, Point, Rect } from "../engine/types.ts";
import { draftHitbox, placing, selection } from "../work/correcting.ts";
import { level } from "../work/state.ts";
import { clamp, toScreen } from "./camera.ts";

// Where the things that can be dragged are, for drawing and for the pointer alike.

export function cornersOf({ x, y, width, height }: Rect): Corners {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function difference(one: Point, other: Point): Point {
  return { x: one.x - other.x, y: one.y - other.y };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function middle(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

/** The chosen part's box, in the level. */
export function hitboxCorners(): Corners | null {
  const part = selection.value?.part;
  if (!part?.hitbox) return null;
  const [left, bottom, right, top] = draftHitbox.value ?? part.hitbox;
  const [origin, across, , up] = part.frame;
  const shares = cornersOf({ x: left, y: bottom, width: right - left, height: top - bottom });
  return shares.map(({ x, y }) => ({
    x: origin.x + (across.x - origin.x) * x + (up.x - origin.x) * y,
    y: origin.y + (across.y - origin.y) * x + (up.y - origin.y) * y,
  })) as Corners;
}

/** On the screen, in the order of a hitbox's sides. */
export function hitboxHandles(): Point[] {
  const box = hitboxCorners();
  if (!box) return [];
  const [a, b, c, d] = box;
  return [middle(d, a), middle(a, b), middle(b, c), middle(c, d)].map(toScreen);
}

/** The chosen part's box with one side moved to `place`, by whole pixels. */
export function hitboxDraggedTo(side: number, place: Point): Hitbox | null {
  const part = selection.value?.part;
  if (!part?.hitbox || !level.value) return null;
  const axis = difference(part.frame[side % 2 === 0 ? 1 : 3], part.frame[0]);
  const reach = difference(place, part.frame[0]);
  const length = Math.hypot(axis.x, axis.y);
  const pixels = Math.max(1, Math.round(length / level.value.pixel));
  const share = Math.round(((reach.x * axis.x + reach.y * axis.y) / length ** 2) * pixels) / pixels;
  const opposite = part.hitbox[(side + 2) % 4] ?? 0;
  const box: Hitbox = [...part.hitbox];
  box[side] =
    side < 2 ? clamp(share, 0, opposite - 1 / pixels) : clamp(share, opposite + 1 / pixels, 1);
  return box;
}

/** On the screen. A spawn's hangs below it, clear of the hero. */
export function tagOf({ isSpawn, area }: Marker): Rect {
  const top = toScreen({ x: area.x + area.width / 2, y: area.y + area.height });
  return { x: top.x - 28, y: top.y + (isSpawn ? 12 : -34), width: 56, height: 22 };
}

/** To the nearest half of a cell, or else to the nearest pixel. */
export function snapped({ x, y }: Point, toPixel: boolean): Point {
  const step = (toPixel ? level.value?.pixel : level.value && level.value.cell / 2) ?? 1;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

/** The marker that is being placed, if it were put at `place`. */
export function newMarkerAt(place: Point, toPixel: boolean): Marker {
  const isSpawn = placing.value === "spawn";
  const side = isSpawn ? 0 : (level.value?.cell ?? 1);
  const corner = snapped({ x: place.x - side / 2, y: place.y - side / 2 }, toPixel);
  return { isSpawn, area: { ...corner, width: side, height: side } };
}

import { signal } from "@preact/signals";
import type { Point } from "../engine/types.ts";
import { placeMarker, placing, selectAt, selection } from "../work/correcting.ts";
import { level, status } from "../work/state.ts";
import { lookAt, stageSize, toScreen } from "./camera.ts";
import { newMarkerAt } from "./handles.ts";

/** The middle of the cell at which the keyboard points, in place of a mouse. */
export const cursor = signal<Point | null>(null);

const steps: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

function isInView(place: Point): boolean {
  const { x, y } = toScreen(place);
  const { width, height } = stageSize.value;
  return Math.abs(x / width - 0.5) < 0.45 && Math.abs(y / height - 0.5) < 0.45;
}

/** Returns whether the key was one of the cursor's. */
export function workCursor({ key, shiftKey }: KeyboardEvent): boolean {
  const cell = level.value?.cell ?? 1;
  const feet = status.value?.feet ?? { x: 0, y: 0 };
  const inCell = (tiles: number) => (Math.floor(tiles / cell + 0.01) + 0.5) * cell;
  const at = cursor.value ?? { x: inCell(feet.x), y: inCell(feet.y) };
  const step = steps[key];
  if (step) {
    const stride = cell * (shiftKey ? 5 : 1);
    cursor.value = { x: at.x + step.x * stride, y: at.y + step.y * stride };
    if (!isInView(cursor.value)) lookAt(cursor.value);
  } else if (key === "Enter" && placing.value) {
    const place = placing.value === "spawn" ? { x: at.x, y: at.y - cell / 2 } : at;
    placeMarker(newMarkerAt(place, false), null);
  } else if (key === "Enter") {
    cursor.value = at;
    selectAt(at, 0.45 * cell);
  } else if (key === "Escape" && placing.value) {
    placing.value = null;
  } else if (key === "Escape") {
    selection.value = null;
  } else {
    return false;
  }
  return true;
}

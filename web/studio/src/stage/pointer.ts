import type { Marker, Point } from "../engine/types.ts";
import * as correcting from "../work/correcting.ts";
import { isInspecting, level, showTab, tab } from "../work/state.ts";
import { currentLook, pin, toLevel } from "./camera.ts";
import { cursor } from "./cursor.ts";
import * as handles from "./handles.ts";

// The mouse and fingers on the stage: they move the view, choose parts, and drag markers and boxes.

/** What is dragged. With neither, it is the view. */
interface Grip {
  marker?: Marker | undefined;
  side?: number;
}

interface Drag extends Grip {
  /** Where it began, on the screen and in the level. */
  from: Point;
  place: Point;
  hasMoved: boolean;
}

const reach = 9;
const slip = 4;
const fingers = new Map<number, Point>();
let drag: Drag | null = null;

function gripAt(point: Point): Grip {
  if (!isInspecting.value || correcting.placing.value) return {};
  const distances = handles.hitboxHandles().map((handle) => handles.distance(handle, point));
  const nearest = Math.min(...distances);
  if (nearest < reach) return { side: distances.indexOf(nearest) };
  const marker = level.value?.markers.find((one) => {
    const { x, y, width, height } = handles.tagOf(one);
    return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
  });
  return { marker };
}

function hover(point: Point, event: PointerEvent): void {
  const { marker, side } = gripAt(point);
  const isPlacing = isInspecting.value && correcting.placing.value;
  const usual = isInspecting.value ? "crosshair" : "grab";
  (event.currentTarget as HTMLElement).style.cursor = marker || side !== undefined ? "move" : usual;
  correcting.draftMarker.value = isPlacing
    ? handles.newMarkerAt(toLevel(point), event.shiftKey)
    : null;
}

function pinch(before: Point, point: Point, other: Point): void {
  const factor = handles.distance(point, other) / Math.max(handles.distance(before, other), 1);
  pin(toLevel(handles.middle(before, other)), handles.middle(point, other), factor);
}

function move(now: Drag, point: Point, toPixel: boolean): void {
  now.hasMoved ||= handles.distance(point, now.from) > slip;
  if (!now.hasMoved) return;
  if (now.marker) {
    const { x, y } = handles.snapped(handles.difference(toLevel(point), now.place), toPixel);
    const { isSpawn, area } = now.marker;
    correcting.draftMarker.value = { isSpawn, area: { ...area, x: area.x + x, y: area.y + y } };
  } else if (now.side !== undefined) {
    correcting.draftHitbox.value = handles.hitboxDraggedTo(now.side, toLevel(point));
  } else {
    pin(now.place, point);
  }
}

function finish(now: Drag, event: PointerEvent): void {
  const { draftHitbox, draftMarker } = correcting;
  if (now.marker && draftMarker.value) {
    correcting.placeMarker(draftMarker.value, now.marker.area);
  } else if (draftHitbox.value) {
    correcting.setHitbox(draftHitbox.value);
  } else if (now.hasMoved || event.button !== 0 || tab.value !== "Correct") {
    return;
  } else if (correcting.placing.value) {
    correcting.placeMarker(handles.newMarkerAt(now.place, event.shiftKey), null);
  } else {
    showTab("Correct");
    correcting.selectAt(now.place, slip / currentLook().scale);
  }
}

export function listenToPointer(stage: HTMLElement): void {
  const pointOf = (event: MouseEvent): Point =>
    handles.difference({ x: event.clientX, y: event.clientY }, stage.getBoundingClientRect());

  stage.addEventListener("pointerdown", (event) => {
    const from = pointOf(event);
    stage.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, from);
    cursor.value = null;
    drag =
      fingers.size === 1 ? { ...gripAt(from), from, place: toLevel(from), hasMoved: false } : null;
  });
  stage.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    const before = fingers.get(event.pointerId);
    const other = [...fingers.values()].find((finger) => finger !== before);
    if (before) fingers.set(event.pointerId, point);
    if (!before) hover(point, event);
    else if (other) pinch(before, point, other);
    else if (drag) move(drag, point, event.shiftKey);
  });
  stage.addEventListener("pointerup", (event) => {
    if (drag) finish(drag, event);
  });
  stage.addEventListener("lostpointercapture", (event) => {
    fingers.delete(event.pointerId);
    drag = correcting.draftHitbox.value = correcting.draftMarker.value = null;
  });
  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
      const factor = Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002));
      pin(toLevel(pointOf(event)), pointOf(event), factor);
    },
    { passive: false },
  );
}

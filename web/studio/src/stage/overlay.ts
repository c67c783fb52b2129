import { signal } from "@preact/signals";
import type { Findings, Label, Level, Marker, Point } from "../engine/types.ts";
import { draftMarker, matchedFrames, selection } from "../work/correcting.ts";
import { findings, isStale } from "../work/solving.ts";
import { isInspecting, layers, level, status } from "../work/state.ts";
import { currentLook, fitCanvas, toScreen } from "./camera.ts";
import { cursor } from "./cursor.ts";
import { cornersOf, distance, hitboxCorners, hitboxHandles, tagOf } from "./handles.ts";
import { ink, Pen } from "./pen.ts";

/** The roles of the things in view. */
export const labels = signal<Label[]>([]);

/** In pixels a tile. From further away, names would hide the level. */
const scaleForLabels = 20;
/** From further away, the hero is hard to find. */
const scaleForHero = 12;

/** A step too long to have been walked, such as a teleport, is not drawn. */
function stretchesOf(path: Point[]): Point[][] {
  const stretches: Point[][] = [];
  path.forEach((place, index) => {
    const before = path[index - 1];
    if (!before || distance(before, place) > 3) stretches.push([]);
    stretches.at(-1)?.push(place);
  });
  return stretches;
}

function drawFindings(pen: Pen, found: Findings): void {
  const colour = found.verdict === "solved" ? ink.route : ink.accent;
  pen.lines(stretchesOf(found.path), colour, 2.5, found.verdict === "solved" ? [] : [6, 7]);
  for (const press of found.presses) pen.dot(toScreen(press.at), 3, ink.light);
  for (const { at, text } of found.presses.filter((press) => press.tight)) {
    pen.dot(toScreen(at), 5, ink.accent);
    pen.label(toScreen(at), 10, `Tight ${text}`, ink.accent);
  }
  for (const { at } of found.notReached) pen.label(toScreen(at), 8, "?", ink.light);
  for (const lock of found.softLocks) {
    pen.outline(cornersOf(lock.area), ink.bad, 1.5, [4, 5]);
    pen.label(toScreen(lock.at), 10, lock.proven ? "Soft lock" : "Soft lock?", ink.bad);
  }
  if (found.blocked && found.blocked.by !== "no_goal") {
    pen.dot(toScreen(found.blocked.at), 5, ink.bad);
    pen.label(toScreen(found.blocked.at), -30, "Blocked", ink.bad);
  }
}

/** A spawn has its own tag, and a name that would cover another is left out. */
function drawRoles(pen: Pen): void {
  const drawn: Label[] = [];
  for (const label of labels.value) {
    const { text } = label;
    const at = toScreen(label.at);
    const covers = (other: Label) =>
      Math.abs(other.at.y - at.y) < 18 &&
      Math.abs(other.at.x - at.x) < 3 * (other.text.length + text.length) + 10;
    if (text === "spawn" || drawn.some(covers)) continue;
    drawn.push({ at, text });
    pen.label(at, 3, text.replaceAll("_", " "), ink.dark + "d0", ink.light);
  }
}

function drawMarker(pen: Pen, marker: Marker, opacity = ""): void {
  const colour = marker.isSpawn ? ink.good : ink.goal;
  if (marker.area.width > 0) pen.outline(cornersOf(marker.area), colour);
  else pen.dot(toScreen(marker.area), 4, colour + opacity);
  pen.tag(tagOf(marker), marker.isSpawn ? "Spawn" : "Goal", colour + opacity);
}

function drawCorrections(pen: Pen, { markers, cell }: Level): void {
  pen.tint(matchedFrames.value, ink.accent + "48");
  for (const marker of markers) drawMarker(pen, marker, draftMarker.value ? "90" : "");
  if (draftMarker.value) drawMarker(pen, draftMarker.value);
  if (selection.value) pen.outline(selection.value.part.frame, ink.light, 1.5);
  const box = hitboxCorners();
  if (box) pen.outline(box, ink.accent);
  for (const handle of hitboxHandles()) pen.dot(handle, 4, ink.light);
  if (!cursor.value) return;
  const corner = { x: cursor.value.x - cell / 2, y: cursor.value.y - cell / 2 };
  pen.outline(cornersOf({ ...corner, width: cell, height: cell }), ink.route, 2, [5, 5]);
}

/** Reads only signals, so as an effect it runs whenever it has to. */
export function drawOverlay(canvas: HTMLCanvasElement): void {
  const context = canvas.getContext("2d");
  if (!context || !level.value) return;
  const { width, height } = fitCanvas(canvas, devicePixelRatio);
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  const pen = new Pen(context);
  const isClose = currentLook().scale >= scaleForLabels;
  if (isClose) drawRoles(pen);
  const found = findings.value;
  if (layers.value.route && !isStale.value && found?.hash === level.value.hash)
    drawFindings(pen, found);
  if (isInspecting.value) drawCorrections(pen, level.value);
  else if (currentLook().scale < scaleForHero && status.value)
    pen.label(toScreen(status.value.feet), 20, "Hero", ink.light);
}

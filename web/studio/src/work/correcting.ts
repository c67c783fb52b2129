import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { engine } from "../engine/engine.ts";
import type { Hitbox, Marker, Part, Point, Rect, Scope } from "../engine/types.ts";
import { edit } from "./history.ts";
import { level } from "./state.ts";

export interface Selection {
  /** All that lies where the user pointed. */
  parts: Part[];
  part: Part;
  scope: Scope;
}

export const selection = signal<Selection | null>(null);
/** The box or the marker as it is being dragged. */
export const draftHitbox = signal<Hitbox | null>(null);
export const draftMarker = signal<Marker | null>(null);
/** The next click in the level puts this there. */
export const placing = signal<"spawn" | "goal" | null>(null);

export const matchedFrames = computed(() => {
  const scope = selection.value?.scope;
  return scope ? engine.matchedFrames(scope.id, scope.match) : [];
});

function usualScope(part: Part): Scope {
  return { id: part.id, match: part.usualMatch, forLevel: part.ruledForLevel };
}

export function select(parts: Part[], index = 0): void {
  const part = parts[index];
  selection.value = part ? { parts, part, scope: usualScope(part) } : null;
}

/** Chooses the first part there, or the next if it is the same place again. */
export function selectAt(place: Point, reach: number): void {
  const parts = engine.partsAt(place, reach);
  const ids = (list: Part[]) => String(list.map((part) => JSON.stringify(part.id)).sort());
  const now = selection.value;
  if (now && ids(now.parts) === ids(parts))
    select(now.parts, (now.parts.indexOf(now.part) + 1) % parts.length);
  else select(parts);
}

export function changeScope(change: Partial<Scope>): void {
  const now = selection.value;
  if (now) selection.value = { ...now, scope: { ...now.scope, ...change } };
}

/** The chosen parts as they are read now. None if the map itself has changed under them. */
function described(before: Selection): Selection | null {
  const parts = before.parts.flatMap((old) => {
    const part = engine.describePart(old.id);
    return part?.name === old.name ? [part] : [];
  });
  const part = parts[before.parts.indexOf(before.part)];
  if (!part || parts.length < before.parts.length) return null;
  const label = before.part.matches[before.scope.match]?.label;
  const match = part.matches.findIndex((one) => one.label === label);
  return { parts, part, scope: { ...before.scope, match: match < 0 ? part.usualMatch : match } };
}

export function followReloads(): void {
  let file = "";
  effect(() => {
    const isSameFile = level.value?.file === file;
    file = level.value?.file ?? "";
    untracked(() => {
      selection.value = isSameFile && selection.value ? described(selection.value) : null;
    });
  });
}

/** An empty role goes back to the guess. */
export function setRole(role: string): void {
  const now = selection.value;
  if (now) edit(`the role of ${now.part.name}`, () => engine.setRole(now.scope, role));
}

export function setHitbox(hitbox: Hitbox | null): void {
  const now = selection.value;
  batch(() => {
    draftHitbox.value = null;
    if (now) edit(`the box of ${now.part.name}`, () => engine.setHitbox(now.scope, hitbox));
  });
}

export function placeMarker({ isSpawn, area }: Marker, was: Rect | null): void {
  batch(() => {
    draftMarker.value = null;
    placing.value = null;
    edit(isSpawn ? "the spawn" : "the goal", () => engine.placeMarker(isSpawn, area, was));
  });
}

export function setEdge(side: number, choice: string): void {
  edit("an edge", () => engine.setEdge(side, choice));
}

import type { World as NativeWorld, Surface as NativeSurface } from "../wasm/package.js";
import { check, Handle, native, open } from "./module.ts";
import type { Point, Rect } from "./types.ts";

export type Fill = "solid" | "one_way" | "ladder" | "hazard" | "water";
/** The slopes are 45 degrees. The top of a ladder can be stood on. */
export type TileFill = Fill | "empty" | "slope_up_right" | "slope_up_left" | "ladder_top";

export interface Surface<Kind = Fill> {
  /** "solid" by default. */
  fill?: Kind;
  /** 1 for rock, about 0.1 for ice; at most 4. */
  friction?: number;
  /** Carries a hero to the right at this speed, or to the left if negative. */
  conveyorSpeed?: number;
  /** A spring: throws a hero this high. */
  bounceHeight?: number;
}

export interface WorldOptions {
  /** The size of a cell, and of the tuning's "tile". */
  pixelsPerTile: number;
  /** The size of the grid, whose top-left corner is at (0, 0). Shapes may lie outside it. */
  columns?: number;
  rows?: number;
  /** Called once for each cell. */
  tileAt?: (column: number, row: number) => TileFill | Surface<TileFill>;
}

export interface Solid {
  /** The `whom` of an event that it causes. A polygon's convex pieces count on from it. */
  readonly id: number;
  remove(): void;
}

export interface Platform extends Solid {
  /**
   * Puts its top-left corner there. Call it before the heroes' steps, which it carries and pushes.
   * A move of over two tiles in a tick carries nobody.
   */
  moveTo(corner: Point): void;
}

function surfaceOf(given: TileFill | Surface<TileFill>): NativeSurface {
  const surface = typeof given === "string" ? { fill: given } : given;
  const { fill = "solid", friction = 1, conveyorSpeed = 0, bounceHeight = 0 } = surface;
  return { fill, friction, conveyorSpeed, bounceHeight };
}

/** Your own geometry, for heroes to move through. It may change between any two steps. */
export class World extends Handle<NativeWorld> {
  constructor({ pixelsPerTile, columns = 0, rows = 0, tileAt }: WorldOptions) {
    super(open(new (native().World)(), (world) => world.open(columns, rows, pixelsPerTile)));
    for (let row = 0; tileAt && row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const tile = tileAt(column, row);
        if (tile !== "empty") this.setTile(column, row, tile);
      }
    }
  }

  setTile(column: number, row: number, tile: TileFill | Surface<TileFill>): void {
    check(this.native.setTile(column, row, surfaceOf(tile)));
  }

  addBox(box: Rect, surface: Fill | Surface = "solid"): Solid {
    check(this.native.addBox(box, surfaceOf(surface)));
    return this.#lastSolid();
  }

  /** Convex or not, in either winding. Two corners make a segment. */
  addPolygon(corners: Point[], surface: Fill | Surface = "solid"): Solid {
    check(this.native.addPolygon(corners, surfaceOf(surface)));
    return this.#lastSolid();
  }

  /** A box that can move. */
  addPlatform(box: Rect, surface: Fill | Surface = "solid"): Platform {
    check(this.native.addPlatform(box, surfaceOf(surface)));
    const solid = this.#lastSolid();
    return { ...solid, moveTo: (corner) => check(this.native.movePlatform(solid.id, corner)) };
  }

  #lastSolid(): Solid {
    const id = this.native.lastSolid();
    return { id, remove: () => this.native.remove(id) };
  }
}

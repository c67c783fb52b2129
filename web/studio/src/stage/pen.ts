import type { Point, Rect } from "../engine/types.ts";
import { toScreen } from "./camera.ts";

export const ink = {
  dark: "#0e0f14",
  light: "#f2f3f7",
  accent: "#ffc45c",
  good: "#6fe0ac",
  bad: "#ff7d7d",
  goal: "#ff9ce8",
  route: "#7fd8ff",
};

/** Marks that show on any art, since each has a dark rim. */
export class Pen {
  private readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
    context.lineJoin = context.lineCap = "round";
    context.font = "600 11px Inter, system-ui, sans-serif";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  private trace(places: Point[]): void {
    places.map(toScreen).forEach(({ x, y }, index) => {
      if (index === 0) this.context.moveTo(x, y);
      else this.context.lineTo(x, y);
    });
  }

  private stroke(colour: string, width: number): void {
    this.context.strokeStyle = ink.dark + "b0";
    this.context.lineWidth = width + 2;
    this.context.stroke();
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }

  /** Each list of places in the level is one line. */
  lines(lines: Point[][], colour: string, width: number, dashes: number[] = []): void {
    this.context.beginPath();
    for (const line of lines) this.trace(line);
    this.context.setLineDash(dashes);
    this.stroke(colour, width);
    this.context.setLineDash([]);
  }

  tint(shapes: Point[][], colour: string): void {
    this.context.fillStyle = colour;
    for (const shape of shapes) {
      this.context.beginPath();
      this.trace(shape);
      this.context.fill();
    }
  }

  outline(shape: Point[], colour: string, width = 2, dashes: number[] = []): void {
    this.tint([shape], colour + "30");
    this.lines([[...shape, ...shape.slice(0, 1)]], colour, width, dashes);
  }

  /** `at` is on the screen, here and below. */
  dot(at: Point, radius: number, colour: string): void {
    this.context.beginPath();
    this.context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    this.context.fillStyle = colour;
    this.stroke(colour, 1);
    this.context.fill();
  }

  tag(area: Rect, text: string, colour: string, textColour = ink.dark): void {
    this.context.beginPath();
    this.context.roundRect(area.x, area.y, area.width, area.height, 5);
    this.context.fillStyle = colour;
    this.context.fill();
    this.context.fillStyle = textColour;
    this.context.fillText(text, area.x + area.width / 2, area.y + area.height / 2 + 0.5);
  }

  /** A tag that stands `gap` above `at`. */
  label(at: Point, gap: number, text: string, colour: string, textColour = ink.dark): void {
    const width = this.context.measureText(text).width + 12;
    this.tag(
      { x: at.x - width / 2, y: at.y - gap - 18, width, height: 18 },
      text,
      colour,
      textColour,
    );
  }
}

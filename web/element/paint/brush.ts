import type { Cell, Pose } from "../../api/blockbot.js";
import type { Camera } from "../camera.ts";
import type { Palette } from "./palette.ts";

/** Draws in cells: (row, col) is that cell's centre, and a length of 1 is a cell's side. */
export class Brush {
  /** A CSS pixel, in cells. */
  readonly pixel: number;
  readonly sight: Camera["sight"];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly colours: Palette,
  ) {
    this.pixel = camera.ratio / camera.size;
    this.sight = camera.sight;
    context.lineCap = context.lineJoin = "round";
  }

  /** Runs `draw` in cell units, clipped to the board's area. */
  inCells(draw: () => void): void {
    const { context } = this;
    const { area, size, left, top } = this.camera;
    context.save();
    context.beginPath();
    context.rect(area.left, area.top, area.width, area.height);
    context.clip();
    context.setTransform(size, 0, 0, size, left + size / 2, top + size / 2);
    draw();
    context.restore();
  }

  /** Runs `draw` with the origin at a place, turned by an angle and scaled. */
  at({ row, col }: Cell, angle: number, scale: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(col, row);
    context.rotate(angle);
    context.scale(scale, scale);
    draw();
    context.restore();
  }

  /** The scale at which something a cell wide is still this many CSS pixels wide. */
  atLeast(pixels: number): number {
    return Math.max(1, pixels * this.pixel);
  }

  /** Whether anything between two places could be in sight. */
  sees(a: Cell, b: Cell): boolean {
    const { first, end } = this.sight;
    const rows = Math.max(a.row, b.row) > first.row - 2 && Math.min(a.row, b.row) <= end.row;
    return rows && Math.max(a.col, b.col) > first.col - 2 && Math.min(a.col, b.col) <= end.col;
  }

  eachInSight(visit: (row: number, col: number) => void): void {
    const { first, end } = this.sight;
    for (let row = first.row; row < end.row; row++) for (let col = first.col; col < end.col; col++) visit(row, col);
  }

  fill(path: Path2D | string, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(path));
  }

  stroke(path: Path2D | string, colour: string, width: number, dashes: number[] = []): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashes);
    this.context.stroke(new Path2D(path));
  }

  /** Centred text. It is set in device pixels, since browsers enlarge or round a font under a pixel high. */
  text(text: string, { row, col }: Cell, height: number, colour: string, maxWidth: number): void {
    const { context } = this;
    const { size, left, top } = this.camera;
    context.save();
    context.resetTransform();
    context.font = `600 ${height * size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.fillStyle = colour;
    context.fillText(text, left + (col + 0.5) * size, top + (row + 0.5 + 0.36 * height) * size, maxWidth * size);
    context.restore();
  }
}

export const centreOf = ({ row, col, vertical }: Pose): Cell =>
  vertical ? { row: row + 0.5, col } : { row, col: col + 0.5 };

/** Adds a rectangle with fully rounded ends. With equal sides it is a circle. */
export function pill({ row, col }: Cell, width: number, height = width, path = new Path2D()): Path2D {
  path.roundRect(col - width / 2, row - height / 2, width, height, Math.min(width, height) / 2);
  return path;
}

export const ORIGIN: Cell = { row: 0, col: 0 };

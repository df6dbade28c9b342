// The cells: their colours, the grid between them and the numbers beside them.
import { hasCell, strideOf } from "../../api/packed.ts";
import type { Stage } from "../stage.ts";
import { type Brush, pill } from "./brush.ts";
import type { Palette } from "./palette.ts";

/** "#rrggbb" as the little-endian word of an opaque pixel. */
function pixelOf(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** The board at one pixel a cell. Scaling this is how four million cells are drawn in a frame. */
export class CellImage {
  readonly canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /** With `bold`, cells are too small for a wave's bars, and show its newest level themselves. */
  update({ board, answer, track, wave, player, game }: Stage, colours: Palette, bold: boolean): void {
    const { rows, cols } = board;
    if (this.#image.width !== cols || this.#image.height !== rows) {
      this.#image = new ImageData(cols, rows);
      [this.canvas.width, this.canvas.height] = [cols, rows];
    }
    const pixels = new Int32Array(this.#image.data.buffer).fill(pixelOf(colours.free));
    const cover = (cell: number, vertical: number, pixel: number): void => {
      pixels[cell] = pixels[cell + (vertical ? cols : 1)] = pixel;
    };

    if (wave) {
      const [level, { distances }] = [player.step, wave];
      const [behind, front] = [
        pixelOf(bold ? colours.swept : colours.tint),
        [colours.accent, colours.upright].map(pixelOf),
      ];
      const newest: number[] = [];
      for (let i = 0; i < distances.length; i++) {
        const distance = distances[i] as number;
        if (distance >= 0 && distance <= level) cover(i >> 1, i & 1, behind);
        if (distance === level && bold) newest.push(i);
      }
      for (const i of newest) pixels[i >> 1] = front[i & 1] as number;
    } else if (answer.reach && !game) {
      fillBits(pixels, answer.reach, cols, pixelOf(colours.reach));
    } else {
      const tint = pixelOf(colours.tint);
      for (let step = 0; step <= track.moves; step++) {
        const { row, col, vertical } = track.pose(step);
        cover(row * cols + col, +vertical, tint);
      }
    }
    fillBits(pixels, board.walls, cols, pixelOf(colours.wall));
    this.canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
  }
}

function fillBits(pixels: Int32Array, bits: Uint8Array, cols: number, pixel: number): void {
  const stride = strideOf(cols);
  for (let at = 0, first = 0; at < bits.length; first += cols) {
    for (let i = 0; i < stride; i++) {
      for (let byte = bits[at++] as number; byte !== 0; byte &= byte - 1) {
        pixels[first + 8 * i + 31 - Math.clz32(byte & -byte)] = pixel;
      }
    }
  }
}

export function paintCells(brush: Brush, image: CellImage): void {
  const { context, camera, colours, pixel } = brush;
  const { first, end } = brush.sight;
  const [rows, cols] = [end.row - first.row, end.col - first.col];
  const [left, top] = [first.col - 0.5, first.row - 0.5];
  // One row among 2,000 columns would be thinner than a pixel.
  const [width, height] = [Math.max(cols, 4 * pixel), Math.max(rows, 4 * pixel)];
  context.imageSmoothingEnabled = camera.size < 2;
  context.drawImage(image.canvas, first.col, first.row, cols, rows, left, top, width, height);

  // Lines are whole device pixels.
  const thickness = Math.max(1, Math.floor(camera.ratio)) / camera.size;
  const [down, across] = pixel <= 1 / 6 ? [1, 1] : [height, width];
  context.fillStyle = colours.grid;
  for (let i = 0; i <= height; i += down)
    context.fillRect(left, top + Math.min(i, height - thickness), width, thickness);
  for (let i = 0; i <= width; i += across)
    context.fillRect(left + Math.min(i, width - thickness), top, thickness, height);
}

/** A dot in each cell that the robot can reach, so that the tint is not the only sign. */
export function paintReach(brush: Brush, { board, answer: { reach } }: Stage): void {
  if (!reach || brush.pixel > 1 / 10) return;
  const dots = new Path2D();
  brush.eachInSight((row, col) => hasCell(reach, board.cols, row, col) && pill({ row, col }, 0.1, 0.1, dots));
  brush.fill(dots, brush.colours.number);
}

/** Row and column numbers, thinned to every 2nd, 5th, 10th… where they would crowd. */
export function paintNumbers({ context, camera, colours, sight }: Brush, origin: number): void {
  const { ratio, size, area } = camera;
  context.font = `${11 * ratio}px system-ui, sans-serif`;
  context.fillStyle = colours.number;
  context.textBaseline = "middle";
  const along = (axis: "row" | "col", room: number, show: (label: string, middle: number) => void): void => {
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((n) => n * size >= room * ratio) ?? 1000;
    for (let i = sight.first[axis]; i < sight.end[axis]; i++) {
      if ((i + origin) % every === 0) show(String(i + origin), (i + 0.5) * size);
    }
  };
  const [left, top] = [Math.max(camera.left, area.left), Math.max(camera.top, area.top)];
  context.textAlign = "right";
  along("row", 18, (label, middle) => {
    if (camera.shows({ left, top: camera.top + middle }))
      context.fillText(label, left - 6 * ratio, camera.top + middle);
  });
  context.textAlign = "center";
  along("col", 10 + 8 * String(sight.end.col).length, (label, middle) => {
    const half = context.measureText(label).width / 2;
    const centre = Math.min(camera.left + middle, context.canvas.width - half);
    if (camera.shows({ left: camera.left + middle, top })) context.fillText(label, centre, top - 9 * ratio);
  });
  context.textBaseline = "alphabetic";
}

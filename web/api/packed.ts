import type { Cell, Pose } from "./blockbot.js";

/**
 * A board at one bit a cell. Each row of `walls` starts a new byte, and the lowest bit is the leftmost cell.
 * It is a value: an edit makes a new one.
 */
export type PackedBoard = Readonly<{ rows: number; cols: number; start: Pose; goal: Cell; walls: Uint8Array }>;

export const MAX_SIDE = 2000;

/** The number of bytes in a row of walls. */
export const strideOf = (cols: number): number => (cols + 7) >> 3;

/** Whether a cell's bit is set, in walls or in anything laid out like them. */
export const hasCell = (bits: Uint8Array, cols: number, row: number, col: number): boolean =>
  (((bits[row * strideOf(cols) + (col >> 3)] as number) >> (col & 7)) & 1) === 1;

export const isInside = (board: PackedBoard, { row, col }: Cell): boolean =>
  row >= 0 && col >= 0 && row < board.rows && col < board.cols;

export const isWall = (board: PackedBoard, { row, col }: Cell): boolean => hasCell(board.walls, board.cols, row, col);

/** A route holds each pose as `row << 16 | col << 1 | vertical`. */
export const packPose = ({ row, col, vertical }: Pose): number => (row << 16) | (col << 1) | +vertical;

export const unpackPose = (pose: number): Pose => ({
  row: pose >> 16,
  col: (pose & 0xffff) >> 1,
  vertical: (pose & 1) === 1,
});

export const cellsOf = ({ row, col, vertical }: Pose): [Cell, Cell] => [
  { row, col },
  vertical ? { row: row + 1, col } : { row, col: col + 1 },
];

export const sameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.col === b.col;

export const samePose = (a: Pose, b: Pose): boolean => sameCell(a, b) && a.vertical === b.vertical;

export const covers = (pose: Pose, cell: Cell): boolean => cellsOf(pose).some((own) => sameCell(own, cell));

export const sameBoard = (a: PackedBoard, b: PackedBoard): boolean =>
  a.rows === b.rows &&
  a.cols === b.cols &&
  samePose(a.start, b.start) &&
  sameCell(a.goal, b.goal) &&
  (a.walls === b.walls || a.walls.every((byte, i) => byte === b.walls[i]));

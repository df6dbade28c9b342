import type { PackedBoard } from "../api/packed.ts";

const MAX_STEPS = 500;
/** Room for 64 of the largest boards. */
const MAX_BYTES = 32_000_000;

/** Undo and redo, as a place in a list of boards. */
export class History {
  #boards: PackedBoard[];
  #at = 0;

  constructor(first: PackedBoard) {
    this.#boards = [first];
  }

  get present(): PackedBoard {
    return this.#boards[this.#at] as PackedBoard;
  }

  /** Whether there is a board one step back (-1) or forward (1). */
  has(way: -1 | 1): boolean {
    return this.#boards[this.#at + way] !== undefined;
  }

  go(way: -1 | 1): void {
    if (this.has(way)) this.#at += way;
  }

  push(board: PackedBoard): void {
    const boards = [...this.#boards.slice(0, this.#at + 1), board].slice(-MAX_STEPS);
    let bytes = boards.reduce((sum, { walls }) => sum + walls.length, 0);
    while (bytes > MAX_BYTES) bytes -= (boards.shift() as PackedBoard).walls.length;
    this.#boards = boards;
    this.#at = boards.length - 1;
  }
}

import type { Cell, Pose } from "../api/blockbot.js";
import { cellsOf, sameCell, unpackPose } from "../api/packed.ts";

/** The poses that the robot follows on the screen: a route, or the moves that a player has made. */
export class Track {
  /** For each step, whether the robot's dotted end is its second cell by then. */
  #reversed?: Uint8Array;

  constructor(readonly poses: Int32Array) {}

  get moves(): number {
    return this.poses.length - 1;
  }

  pose(step: number): Pose {
    return unpackPose(this.poses[step] as number);
  }

  /** The cells of the dotted end and of the ringed end, which keep their marks through turns. */
  ends(step: number): [dot: Cell, ring: Cell] {
    const [first, second] = cellsOf(this.pose(step));
    return step > 0 && this.#reversals()[step] ? [second, first] : [first, second];
  }

  #reversals(): Uint8Array {
    if (this.#reversed) return this.#reversed;
    const reversed = new Uint8Array(this.poses.length);
    for (let step = 1; step < reversed.length; step++) {
      const [from, to] = [this.pose(step - 1), this.pose(step)];
      // The ends swap when the pivot is the first cell of one pose and the second of the other.
      const swaps =
        from.vertical !== to.vertical && !sameCell(from, to) && (from.row === to.row || from.col === to.col);
      reversed[step] = (reversed[step - 1] as number) ^ +swaps;
    }
    this.#reversed = reversed;
    return reversed;
  }
}

import type { Cell } from "../../api/blockbot.js";
import type { Stage } from "../stage.ts";
import { type Brush, ORIGIN, pill } from "./brush.ts";

/** The robot's thickness, in cells. */
export const BODY = 0.68;

/** On cells under this many CSS pixels the robot is drawn larger than life. */
export const SMALLEST = 10;

const ease = (t: number): number => t * t * (3 - 2 * t);

const between = (from: Cell, to: Cell, t: number): Cell => ({
  row: from.row + (to.row - from.row) * t,
  col: from.col + (to.col - from.col) * t,
});

/** Where the robot's two ends are at this instant, and the corner that it sweeps or has just swept. */
export function robotAt(stage: Stage): { ends: Cell[]; swept?: Cell } {
  const position = stage.wave ? 0 : stage.player.position;
  const step = Math.ceil(position);
  const [move, after] = [stage.move(step), stage.track.ends(step)];
  if (!move) return { ends: after };

  const t = ease(position - (step - 1));
  const ends = stage.track.ends(step - 1).map((end, i) => {
    const to = after[i] as Cell;
    if (move.kind === "slide") return between(end, to, t);
    const [cos, sin, { pivot }] = [Math.cos((t * Math.PI) / 2), Math.sin((t * Math.PI) / 2), move];
    const swing = (axis: "row" | "col") =>
      pivot[axis] + (end[axis] - pivot[axis]) * cos + (to[axis] - pivot[axis]) * sin;
    return { row: swing("row"), col: swing("col") };
  });
  return { ends, swept: move.kind === "turn" ? move.swept : undefined };
}

export function paintRobot(brush: Brush, { ends, swept }: ReturnType<typeof robotAt>): void {
  const { accent, onAccent } = brush.colours;
  if (swept) {
    brush.at(swept, 0, 1, () => {
      brush.fill("M-.5-.5h1v1h-1z", brush.colours.swept);
      brush.stroke("M-.48-.02L-.02-.48M-.48.48L.48-.48M.02.48L.48.02", accent, 0.02);
    });
  }
  const [dot, ring] = ends as [Cell, Cell];
  brush.at(between(dot, ring, 0.5), Math.atan2(ring.row - dot.row, ring.col - dot.col), brush.atLeast(SMALLEST), () => {
    brush.fill(pill(ORIGIN, 1 + BODY, BODY), accent);
    brush.fill(pill({ row: 0, col: -0.5 }, 0.26), onAccent);
    brush.stroke(pill({ row: 0, col: 0.5 }, 0.3), onAccent, 0.06);
  });
}

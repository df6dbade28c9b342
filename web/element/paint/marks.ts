// What is drawn over the robot: the cursor, a mark, and the moves that a player can tap.
import type { Cell, Pose } from "../../api/blockbot.js";
import type { Option } from "../../api/engine.ts";
import { cellsOf, covers, isInside, type PackedBoard, samePose } from "../../api/packed.ts";
import { clamp } from "../edits.ts";
import type { Game } from "../game.ts";
import type { Mark } from "../stage.ts";
import { type Brush, centreOf, ORIGIN, pill } from "./brush.ts";
import { paintGhost } from "./route.ts";

export function paintCursor(brush: Brush, cursor: Cell, bold: boolean): void {
  const scale = brush.atLeast(bold ? 12 : 0);
  brush.at(cursor, 0, scale, () => {
    const width = ((bold ? 3 : 1.5) * brush.pixel) / scale;
    const square = new Path2D();
    square.rect(width - 0.5, width - 0.5, 1 - 2 * width, 1 - 2 * width);
    if (bold) brush.stroke(square, brush.colours.free, 2 * width);
    brush.stroke(square, bold ? brush.colours.ink : brush.colours.accent, width);
  });
}

export function paintMark(brush: Brush, { cell, from, to }: Mark, board: PackedBoard): void {
  const { alert } = brush.colours;
  if (from) paintGhost(brush, from, alert, false);
  if (to) paintGhost(brush, to, alert, true);
  if (!cell) return;
  // A cell off the board is shown as the edge that stands for it.
  const place = { row: clamp(cell.row, -0.5, board.rows - 0.5), col: clamp(cell.col, -0.5, board.cols - 0.5) };
  if (isInside(board, cell)) {
    brush.at(place, 0, brush.atLeast(14), () =>
      brush.stroke("M-.46-.46h.92v.92h-.92zM-.2-.2l.4.4M.2-.2l-.4.4", alert, 0.08),
    );
  } else brush.at(place, place.row === cell.row ? Math.PI / 2 : 0, 1, () => brush.stroke("M-.4 0h.8", alert, 0.24));
}

/** Where to tap for a move: amid the cells that it newly covers. Turns stand a little aside from the slide between them. */
export function targetOf(from: Pose, { to, move }: Option): Cell {
  const [landing, other] = cellsOf(to).filter((cell) => !covers(from, cell)) as [Cell, Cell?];
  if (other) return centreOf(to);
  if (move.kind === "slide") return landing;
  const aside = (axis: "row" | "col") => landing[axis] + 0.14 * (landing[axis] - move.swept[axis]);
  return { row: aside("row"), col: aside("col") };
}

const angles = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };

export function paintOptions(brush: Brush, game: Game): void {
  const { accent, free } = brush.colours;
  for (const option of game.options.filter(({ blocker }) => !blocker)) {
    const { move, to } = option;
    const [back, fore] = game.hinted && samePose(game.hinted, to) ? [accent, free] : [free, accent];
    const angle = angles[move.direction];
    brush.at(targetOf(game.pose, option), angle, 1, () => {
      brush.fill(pill(ORIGIN, 0.54), back);
      brush.stroke(pill(ORIGIN, 0.54), accent, 0.025);
      if (move.kind === "slide") return brush.stroke("M-.13 0h.26m-.11-.11l.11.11-.11.11", fore, 0.045);
      // The arrow leaves the free end's side and curls round towards the pivot's.
      const { pivot, swept } = move;
      brush.context.scale(
        1,
        Math.round((pivot.row - swept.row) * Math.cos(angle) - (pivot.col - swept.col) * Math.sin(angle)),
      );
      brush.stroke("M-.14-.11a.21.21 0 01.21.21v.03m-.09-.08l.09.09.09-.09", fore, 0.045);
    });
  }
}

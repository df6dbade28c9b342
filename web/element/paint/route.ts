// What stays still while the robot moves: its route, the start and the goal.
import type { Cell, Pose } from "../../api/blockbot.js";
import type { Stage } from "../stage.ts";
import { type Brush, centreOf, ORIGIN, pill } from "./brush.ts";
import { BODY, SMALLEST } from "./robot.ts";

/** A line through the robot's centre, with a diamond on each turn's pivot. */
export function paintRoute(brush: Brush, stage: Stage): void {
  const { track } = stage;
  const { poses } = track;
  const [line, pivots] = [new Path2D(), new Path2D()];
  let last: Cell | undefined;
  for (let step = 0; step <= track.moves; step++) {
    const pose = track.pose(step);
    if (!brush.sees(pose)) {
      if (last) line.lineTo(centreOf(pose).col, centreOf(pose).row);
      last = undefined;
      continue;
    }
    const [before = 0, here = 0, after = 0] = [poses[step - 1], poses[step], poses[step + 1]];
    const turned = step > 0 && ((before ^ here) & 1) === 1;
    const straight = step > 0 && step < track.moves && here - before === after - here;
    const centre = centreOf(pose);
    // On a large board, points under a pixel apart would only cost time.
    const tiny = last && Math.abs(centre.row - last.row) + Math.abs(centre.col - last.col) < Math.min(brush.pixel, 4);
    if (!last) line.moveTo(centre.col, centre.row);
    else if (straight || (tiny && step < track.moves)) continue;
    else line.lineTo(centre.col, centre.row);
    last = centre;

    const move = turned && brush.pixel < 1 / 12 ? stage.move(step) : undefined;
    if (move?.kind === "turn")
      pivots.addPath(new Path2D(`M${move.pivot.col} ${move.pivot.row - 0.13}l.13.13-.13.13-.13-.13z`));
  }
  const { accent, free } = brush.colours;
  brush.stroke(line, accent, Math.max(0.09, (brush.pixel < 1 ? 1.5 : 1) * brush.pixel));
  brush.fill(pivots, free);
  brush.stroke(pivots, accent, Math.max(0.04, brush.pixel));
}

/** The outline of the robot in a pose. */
export function paintGhost(brush: Brush, pose: Pose, colour: string, dashed: boolean): void {
  const scale = brush.atLeast(SMALLEST);
  brush.at(centreOf(pose), pose.vertical ? Math.PI / 2 : 0, scale, () => {
    const width = (dashed ? 2 : 1) * Math.max(0.025, brush.pixel / scale);
    brush.stroke(pill(ORIGIN, 1 + BODY - width, BODY - width), colour, width, dashed ? [0.12, 0.12] : []);
  });
}

export function paintGoal(brush: Brush, goal: Cell): void {
  const { accent, ink, free } = brush.colours;
  const scale = brush.atLeast(20);
  // An enlarged flag grows up and to the left, so that the corner does not cut it off.
  const place = { row: goal.row - (scale - 1) * 0.32, col: goal.col - (scale - 1) * 0.3 };
  brush.at(brush.sees(place) ? place : goal, 0, scale, () => {
    const [pole, pennant] = ["M-.17 .3V-.3", "M-.17-.3L.29-.13-.17.04z"];
    if (scale > 1) brush.stroke(pole + pennant, free, 0.2);
    brush.fill(pennant, accent);
    brush.stroke(pole, ink, 0.06);
  });
}

// What stays still while the robot moves: its route, the start and the goal.
import type { Cell, Pose } from "../../api/blockbot.js";
import type { Stage } from "../stage.ts";
import { type Brush, centreOf, ORIGIN, pill } from "./brush.ts";
import { BODY, SMALLEST } from "./robot.ts";

/** A line through the robot's centre, with a diamond on each turn's pivot. */
export function paintRoute(brush: Brush, stage: Stage): void {
  const { track } = stage;
  const { poses, moves } = track;
  const [line, pivots] = [new Path2D(), new Path2D()];
  let last = centreOf(track.pose(0));
  let joined = false;
  for (let step = 1; step <= moves; step++) {
    // A route can have millions of steps. Only its bends count, and on a large board only those a pixel apart.
    const hop = (poses[step] as number) - (poses[step - 1] as number);
    if (step < moves && hop === (poses[step + 1] as number) - (poses[step] as number) && hop % 2 === 0) continue;
    const centre = centreOf(track.pose(step));
    if (step < moves && Math.abs(centre.row - last.row) + Math.abs(centre.col - last.col) < brush.pixel) continue;

    const seen = brush.sees(last, centre);
    if (seen && !joined) line.moveTo(last.col, last.row);
    if (seen) line.lineTo(centre.col, centre.row);
    last = centre;
    joined = seen;
    const move = seen && brush.pixel < 1 / 12 ? stage.move(step) : undefined;
    if (move?.kind === "turn") pivots.addPath(diamond(move.pivot));
  }
  const { accent, free } = brush.colours;
  // A line of one device pixel is far quicker to draw than a wider one, which would hide tiny cells anyway.
  brush.stroke(line, accent, brush.camera.size < 2 ? 0.99 / brush.camera.size : Math.max(0.09, 1.5 * brush.pixel));
  brush.fill(pivots, free);
  brush.stroke(pivots, accent, Math.max(0.04, brush.pixel));
}

const diamond = ({ row, col }: Cell): Path2D => new Path2D(`M${col} ${row - 0.13}l.13.13-.13.13-.13-.13z`);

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
  // An enlarged flag keeps its foot on the goal, unless that would put it off the top or the left.
  const grown = (scale - 1) * 0.32;
  const place = { row: Math.max(goal.row - grown, grown), col: Math.max(goal.col - grown, grown) };
  brush.at(place, 0, scale, () => {
    const [pole, pennant] = ["M-.17 .3V-.3", "M-.17-.3L.29-.13-.17.04z"];
    if (scale > 1) brush.stroke(pole + pennant, free, 0.2);
    brush.fill(pennant, accent);
    brush.stroke(pole, ink, 0.06);
  });
}

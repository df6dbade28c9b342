import type { Stage } from "../stage.ts";
import { type Brush, centreOf, pill } from "./brush.ts";

/** Under this many CSS pixels a cell has no room for bars, and the cells' own colours show the wave. */
export const WAVE_BARS = 12;
const WAVE_NUMBERS = 44;

/** A bar for each pose reached, lying as the pose does, with its distance where there is room. */
export function paintWave(brush: Brush, { wave, board, player }: Stage): void {
  if (!wave || brush.pixel > 1 / WAVE_BARS) return;
  const { accent, upright, free, onAccent } = brush.colours;
  const numbered = brush.pixel <= 1 / WAVE_NUMBERS;
  const [length, thickness] = numbered ? [0.56, 0.3] : [0.7, 0.2];

  for (const vertical of [false, true]) {
    const colour = vertical ? upright : accent;
    const [older, newest] = [new Path2D(), new Path2D()];
    const labels: (() => void)[] = [];
    const [width, height] = vertical ? [thickness, length] : [length, thickness];
    brush.eachInSight((row, col) => {
      const distance = wave.distances[2 * (row * board.cols + col) + +vertical] as number;
      if (distance < 0 || distance > player.step) return;
      const [centre, isNewest] = [centreOf({ row, col, vertical }), distance === player.step];
      pill(centre, width, height, isNewest ? newest : older);
      if (numbered)
        labels.push(() => brush.text(`${distance}`, centre, 0.22, isNewest ? onAccent : colour, width - 0.04));
    });
    if (numbered) brush.fill(older, free);
    brush.context.globalAlpha = numbered ? 0.6 : 0.28;
    if (numbered) brush.stroke(older, colour, brush.pixel);
    else brush.fill(older, colour);
    brush.context.globalAlpha = 1;
    brush.fill(newest, colour);
    for (const label of labels) label();
  }
}

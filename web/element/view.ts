import type { Cell } from "../api/blockbot.js";
import { Camera, type Point } from "./camera.ts";
import { Brush } from "./paint/brush.ts";
import { CellImage, paintCells, paintNumbers, paintReach } from "./paint/cells.ts";
import { paintCursor, paintMark, paintOptions } from "./paint/marks.ts";
import { light, type Palette } from "./paint/palette.ts";
import { paintRobot, robotAt } from "./paint/robot.ts";
import { paintGhost, paintGoal, paintRoute } from "./paint/route.ts";
import { paintWave, WAVE_BARS } from "./paint/wave.ts";
import type { Stage } from "./stage.ts";

/** A cell that a finger can play on, in CSS pixels. */
const PLAYABLE = 44;

/** Returns a test of whether a list of values differs from the one that it was last given. */
function changes(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const changed = values.some((value, i) => value !== last[i]);
    last = values;
    return changed;
  };
}

/** Keeps a canvas showing a stage. What stands still is painted once, into a backdrop. */
export class View {
  readonly camera = new Camera();
  colours: Palette = light;
  /** Whether the keyboard moved the cursor last. */
  typing = false;
  readonly #cells = new CellImage();
  readonly #backdrop = document.createElement("canvas");
  readonly #cellsChange = changes();
  readonly #sceneryMoves = changes();
  readonly #gameChanges = changes();
  readonly #robotMoves = changes();
  #backdropIsFresh = false;
  #frame = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly stage: Stage,
  ) {
    stage.on("change", this.repaint);
    stage.on("motion", this.repaint);
  }

  /** Paints before the next frame is shown. */
  readonly repaint = (): void => {
    this.#frame ||= requestAnimationFrame(this.paint);
  };

  /** Brings the camera up to date, and returns the canvas's place in the viewport and its size in device pixels. */
  #measure(): { box: DOMRect; width: number; height: number } {
    const box = this.canvas.getBoundingClientRect();
    // A browser snaps each edge to a device pixel.
    const snapped = (from: number, to: number) =>
      Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio);
    const [width, height] = [snapped(box.left, box.right), snapped(box.top, box.bottom)];
    this.camera.frame(width, height, devicePixelRatio, this.stage.board.rows, this.stage.board.cols);
    return { box, width, height };
  }

  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { box } = this.#measure();
    return { left: (clientX - box.left) * this.camera.ratio, top: (clientY - box.top) * this.camera.ratio };
  }

  cellRect({ row, col }: Cell): DOMRect {
    const { box } = this.#measure();
    const { left, top, size, ratio } = this.camera;
    return new DOMRect(
      box.left + (left + col * size) / ratio,
      box.top + (top + row * size) / ratio,
      size / ratio,
      size / ratio,
    );
  }

  /** Moves the camera, and lets the controls follow. */
  look(move: (camera: Camera) => void): void {
    this.#measure();
    move(this.camera);
    this.stage.set({});
  }

  readonly paint = (): void => {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { canvas, camera, stage, colours } = this;
    const { width, height } = this.#measure();
    if (width === 0 || height === 0) return;
    const robot = robotAt(stage);
    this.#follow(robot.ends[0] as Cell);

    for (const layer of [canvas, this.#backdrop]) {
      if (layer.width !== width || layer.height !== height) [layer.width, layer.height] = [width, height];
    }
    const bold = stage.wave && camera.size < WAVE_BARS * camera.ratio;
    const cellsChanged = this.#cellsChange(stage.track, stage.wave && stage.player.step, colours, bold);
    if (cellsChanged) this.#cells.update(stage, colours, bold === true);
    const moved = this.#sceneryMoves(width, height, camera.size, camera.left, camera.top, stage.origin);

    // A drag changes the scenery at every frame. So it goes in the backdrop only once it has stood still for one.
    const still = !cellsChanged && !moved;
    if (still && !this.#backdropIsFresh) this.#paintScenery(this.#freshBrush(this.#backdrop));
    this.#backdropIsFresh = still;
    const brush = this.#freshBrush(canvas);
    if (still) brush.context.drawImage(this.#backdrop, 0, 0);
    else this.#paintScenery(brush);
    brush.inCells(() => {
      if (!stage.wave) paintRobot(brush, robot);
      if (stage.mark) paintMark(brush, stage.mark, stage.board);
      if (stage.game && stage.player.position === stage.player.step) paintOptions(brush, stage.game);
      if (stage.cursor && !stage.game) paintCursor(brush, stage.cursor, this.typing);
    });
  };

  /** Keeps a moving robot in sight, and a played one large enough to tap around. */
  #follow(robot: Cell): void {
    const { camera, stage } = this;
    const newGame = this.#gameChanges(stage.game, stage.mode);
    if (newGame && stage.game) camera.zoomTo(PLAYABLE);
    const moves = this.#robotMoves(stage.player.position) && stage.player.position > 0 && !stage.wave;
    if (moves || (newGame && stage.game)) camera.reveal(robot, 2.5);
    if (newGame) stage.set({});
  }

  #freshBrush(canvas: HTMLCanvasElement): Brush {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.clearRect(0, 0, canvas.width, canvas.height);
    return new Brush(context, this.camera, this.colours);
  }

  #paintScenery(brush: Brush): void {
    const { stage } = this;
    paintNumbers(brush, stage.origin);
    brush.inCells(() => {
      paintCells(brush, this.#cells);
      if (!stage.wave) paintGhost(brush, stage.board.start, brush.colours.accent, false);
      if (stage.wave) paintWave(brush, stage);
      else if (stage.answer.reach && !stage.game) paintReach(brush, stage);
      else paintRoute(brush, stage);
      paintGoal(brush, stage.board.goal);
    });
  }
}

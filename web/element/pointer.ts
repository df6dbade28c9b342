// Mouse, pen and touch on the board.
import type { Cell } from "../api/blockbot.js";
import { covers, isInside, isWall, sameCell, samePose } from "../api/packed.ts";
import type { Point } from "./camera.ts";
import { line, paint, withGoal, withStart, withStartTurned } from "./edits.ts";
import { targetOf } from "./paint/marks.ts";
import type { Stage } from "./stage.ts";
import type { View } from "./view.ts";

/** One pointer, from down to up. */
type Drag = { id: number; move(point: Point): void; end(): void; cancel(): void };

const distance = (a: Point, b: Point): number => Math.hypot(a.left - b.left, a.top - b.top);

/** A drag in Draw carries the robot or the goal if it starts on one, and otherwise paints or erases. */
function editor(stage: Stage, first: Cell): (cell: Cell) => void {
  const { start, goal } = stage.board;
  if (sameCell(goal, first)) {
    return (cell) => sameCell(cell, stage.board.goal) || stage.preview(withGoal(stage.board, cell));
  }
  if (covers(start, first)) {
    return ({ row, col }) => {
      const pose = { ...start, row: start.row + row - first.row, col: start.col + col - first.col };
      if (!samePose(pose, stage.board.start)) stage.preview(withStart(stage.board, pose));
    };
  }
  const wall = !isWall(stage.board, first);
  let last = first;
  return (cell) => {
    stage.preview(paint(stage.board, line(last, cell), wall));
    last = cell;
  };
}

/** Plays the move nearest a tap, legal or not, so that a refusal can show its reason. */
function playAt({ game }: Stage, place: Cell): void {
  if (!game) return;
  const [nearest] = game.options
    .map((option) => {
      const { row, col } = targetOf(game.pose, option);
      return { option, away: Math.hypot(row + 0.5 - place.row, col + 0.5 - place.col) };
    })
    .sort((a, b) => a.away - b.away);
  if (nearest && nearest.away < 0.6) game.try(nearest.option);
}

/** `ownsPage` says whether the board is the page's main thing. If not, a plain wheel always scrolls. */
export function listenToPointers(view: View, ownsPage: () => boolean): void {
  const { canvas, camera, stage } = view;
  let drag: Drag | undefined;

  const cellUnder = (point: Point): Cell | undefined => {
    const cell = camera.cellAt(point);
    return camera.shows(point) && isInside(stage.board, cell) ? cell : undefined;
  };

  function point(cursor: Cell | undefined): void {
    if (cursor && stage.cursor ? sameCell(cursor, stage.cursor) && !view.typing : cursor === stage.cursor) return;
    view.typing = false;
    stage.set({ cursor });
  }

  function editing(id: number, first: Cell): Drag {
    const edit = editor(stage, first);
    edit(first);
    return {
      id,
      move: (point) => edit(camera.cellAt(point)),
      end: () => stage.commit(),
      cancel: () => stage.preview(stage.history.present),
    };
  }

  /** A drag pans, and one that hardly moves is a tap. */
  function looking({ pointerId: id, pointerType }: PointerEvent, first: Point): Drag {
    let [last, tap] = [first, true];
    return {
      id,
      move(point) {
        tap &&= distance(first, point) < 8 * camera.ratio;
        if (tap || pointerType === "touch") return;
        view.look(() => camera.panBy(point.left - last.left, point.top - last.top));
        last = point;
      },
      end() {
        if (!tap) return;
        point(cellUnder(first));
        playAt(stage, camera.placeAt(first));
      },
      cancel() {},
    };
  }

  const finish = (how: "end" | "cancel") => (event: PointerEvent) => {
    if (drag?.id !== event.pointerId) return;
    drag[how]();
    drag = undefined;
  };

  canvas.onpointerdown = (event) => {
    // A second finger makes the gesture a pinch, so the first one's paint is taken back.
    drag?.cancel();
    drag = undefined;
    if (!event.isPrimary) return;
    const first = view.pointAt(event);
    const cell = stage.mode === "edit" && event.button === 0 && !event.shiftKey && cellUnder(first);
    drag = cell ? editing(event.pointerId, cell) : looking(event, first);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const at = view.pointAt(event);
    if (drag?.id === event.pointerId) drag.move(at);
    if (event.pointerType === "touch") return;
    const cell = cellUnder(at);
    point(cell);
    const carried =
      stage.mode === "edit" && cell && (covers(stage.board.start, cell) || sameCell(stage.board.goal, cell));
    canvas.classList.toggle("carries", carried === true);
  };
  canvas.onpointerup = finish("end");
  canvas.onpointercancel = finish("cancel");
  canvas.onpointerleave = ({ pointerType }) => pointerType === "touch" || view.typing || point(undefined);
  canvas.ondblclick = (event) => {
    const cell = cellUnder(view.pointAt(event));
    if (stage.mode === "edit" && cell && covers(stage.board.start, cell)) stage.commit(withStartTurned(stage.board));
  };

  const wheel = (event: WheelEvent): void => {
    // On the page, a wheel that has no zooming to do still scrolls. A pinch on a trackpad comes with ctrlKey.
    const zooms = event.ctrlKey || (ownsPage() && (camera.zoomed || (event.deltaY < 0 && scrollY === 0)));
    if (!zooms) return;
    event.preventDefault();
    const pixels = event.deltaMode === 0 ? 1 : 30;
    const [at, down] = [view.pointAt(event), Math.max(-100, Math.min(100, event.deltaY * pixels))];
    view.look(() => {
      camera.zoomBy(Math.exp(-down * (event.ctrlKey ? 0.008 : 0.003)), at);
      camera.panBy(-event.deltaX * pixels * camera.ratio, 0);
    });
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
  listenToPinches(view);
}

/** Two fingers zoom and pan. Touch events, unlike pointer events, can take two and leave one to scroll the page. */
function listenToPinches(view: View): void {
  let last: { middle: Point; span: number } | undefined;
  const pinch = (event: TouchEvent): void => {
    const [a, b] = [...event.targetTouches].map((touch) => view.pointAt(touch));
    const now = a &&
      b && { middle: { left: (a.left + b.left) / 2, top: (a.top + b.top) / 2 }, span: distance(a, b) || 1 };
    const before = last;
    last = now;
    if (now && event.cancelable) event.preventDefault();
    if (!now || !before || event.type !== "touchmove") return;
    view.look((camera) => {
      camera.zoomBy(now.span / before.span, before.middle);
      camera.panBy(now.middle.left - before.middle.left, now.middle.top - before.middle.top);
    });
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    view.canvas.addEventListener(type, pinch, { passive: false });
  }
}

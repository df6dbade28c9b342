// The keyboard on the board. Letters go by their place on the keyboard, so they work in a Korean layout too.
import type { Cell, Direction } from "../api/blockbot.js";
import { covers, isWall, sameCell } from "../api/packed.ts";
import { clamp, paint, withGoal, withStart, withStartTurned } from "./edits.ts";
import type { Game } from "./game.ts";
import type { Stage } from "./stage.ts";
import type { View } from "./view.ts";

type Keymap = Record<string, (() => unknown) | undefined>;

const arrows: [code: string, direction: Direction, down: number, right: number][] = [
  ["ArrowUp", "up", -1, 0],
  ["ArrowRight", "right", 0, 1],
  ["ArrowDown", "down", 1, 0],
  ["ArrowLeft", "left", 0, -1],
];

const onArrows = (act: (direction: Direction, down: number, right: number) => unknown): Keymap =>
  Object.fromEntries(arrows.map(([code, ...way]) => [code, () => act(...way)]));

/** Handles Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, for a game's moves or else for edits. */
export function undoByKey(stage: Stage, event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["KeyZ", "KeyY"].includes(letterOf(event))) return;
  event.preventDefault();
  const way = letterOf(event) === "KeyY" || event.shiftKey ? 1 : -1;
  if (!stage.game) stage.travel(way);
  else if (way < 0) stage.game.undo();
}

const letterOf = ({ key, code }: KeyboardEvent): string => (/^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code);

export function listenToKeys(view: View): void {
  const { canvas, stage } = view;
  const cursor = (): Cell => stage.cursor ?? { row: stage.board.start.row, col: stage.board.start.col };

  function sayCell(cell: Cell): string {
    const { board, words } = stage;
    const holds = covers(board.start, cell)
      ? "robot"
      : sameCell(board.goal, cell)
        ? "goal"
        : isWall(board, cell)
          ? "wall"
          : "free";
    return `${stage.place(cell)} ${words.cell[holds]}${stage.wave ? `, ${stage.sayDistances(cell)}` : ""}`;
  }

  function moveCursor(down: number, right: number): void {
    const { rows, cols } = stage.board;
    const cell = { row: clamp(cursor().row + down, 0, rows - 1), col: clamp(cursor().col + right, 0, cols - 1) };
    view.typing = true;
    view.look((camera) => camera.reveal(cell, 1));
    stage.set({ cursor: cell, speech: sayCell(cell) });
  }

  function edit(board: Stage["board"]): void {
    stage.commit(board);
    view.typing = true;
    stage.set({ cursor: cursor(), speech: `${sayCell(cursor())}. ${stage.words.answer(stage.answer.moves)}` });
  }

  function editKeys({ shiftKey }: KeyboardEvent): Keymap {
    const toggle = () => edit(paint(stage.board, [cursor()], !isWall(stage.board, cursor())));
    return {
      // With Shift, the cursor carries its cell along. That stroke is committed when Shift comes up.
      ...onArrows((_, down, right) => {
        const wall = isWall(stage.board, cursor());
        moveCursor(down, right);
        if (shiftKey) stage.preview(paint(stage.board, [cursor()], wall));
      }),
      Space: toggle,
      Enter: toggle,
      KeyS: () => edit(withStart(stage.board, { ...stage.board.start, ...cursor() })),
      KeyG: () => edit(withGoal(stage.board, cursor())),
      KeyR: () => edit(withStartTurned(stage.board)),
    };
  }

  function watchKeys({ shiftKey }: KeyboardEvent): Keymap {
    const { player } = stage;
    if (shiftKey) return onArrows((_, down, right) => moveCursor(down, right));
    return {
      ArrowLeft: () => stage.stepTo(player.step - 1),
      ArrowRight: () => stage.stepTo(player.step + 1),
      Home: () => stage.stepTo(0),
      End: () => stage.stepTo(player.length),
      Space: () => player.toggle(),
    };
  }

  function cameraKeys({ altKey }: KeyboardEvent): Keymap {
    const zoom = (factor: number) => () =>
      view.look((camera) => {
        camera.zoomBy(factor);
        if (stage.cursor) camera.reveal(stage.cursor, 1);
      });
    const pan = (_: Direction, down: number, right: number) =>
      view.look((camera) => camera.panBy((-right * camera.area.width) / 4, (-down * camera.area.height) / 4));
    return altKey ? onArrows(pan) : { "+": zoom(1.5), "=": zoom(1.5), "-": zoom(1 / 1.5), "0": zoom(0) };
  }

  // A game's keys also work from the buttons under the board.
  (canvas.closest(".frame") as HTMLElement).onkeydown = (event) => {
    if (event.target !== canvas && !stage.game) return;
    if (stage.mode !== "watch") undoByKey(stage, event);
    if (event.ctrlKey || event.metaKey) return;
    const own = stage.game ? playKeys(stage.game) : stage.mode === "edit" ? editKeys(event) : watchKeys(event);
    const keymap = { ...own, ...cameraKeys(event) };
    const act = keymap[event.key] ?? keymap[letterOf(event)];
    if (!act) return;
    event.preventDefault();
    act();
  };
  canvas.addEventListener("keyup", ({ key }) => key === "Shift" && view.typing && stage.commit());
  canvas.onfocus = () => stage.mode === "edit" && canvas.matches(":focus-visible") && moveCursor(0, 0);
  canvas.onblur = () => {
    if (view.typing) stage.commit();
    view.typing = false;
    view.repaint();
  };
}

function playKeys(game: Game): Keymap {
  const play = (matches: (move: Game["options"][number]["move"]) => boolean): void => {
    const option = game.options.find(({ move }) => matches(move));
    if (option) game.try(option);
  };
  const turn = (end: 0 | 1, clockwise: boolean) => () => {
    const ends = game.track.ends(game.track.moves);
    const [pivot, free] = [ends[end], ends[1 - end] as Cell];
    play((move) => {
      if (move.kind !== "turn" || !sameCell(move.pivot, pivot)) return false;
      const cross =
        (free.col - pivot.col) * (move.swept.row - pivot.row) - (free.row - pivot.row) * (move.swept.col - pivot.col);
      return cross > 0 === clockwise;
    });
  };
  return {
    ...onArrows((direction) => play((move) => move.kind === "slide" && move.direction === direction)),
    KeyQ: turn(0, false),
    KeyW: turn(0, true),
    KeyA: turn(1, false),
    KeyS: turn(1, true),
    KeyH: () => game.hint(),
    Backspace: () => game.undo(),
    Home: () => game.restart(),
  };
}

import type { Cell, Move, Pose } from "../api/blockbot.js";
import type { Answer, Engine } from "../api/engine.ts";
import { cellsOf, type PackedBoard, packPose, sameBoard } from "../api/packed.ts";
import type { Wave } from "../api/wire.ts";
import { Game } from "./game.ts";
import { History } from "./history.ts";
import { Player } from "./player.ts";
import { Track } from "./track.ts";
import { en, type Words } from "./words/en.ts";

export type Mode = "watch" | "play" | "edit";

/** A cell to cross out, and a move to show as a ghost. */
export type Mark = { cell?: Cell; from?: Pose; to?: Pose };

type Topic =
  /** There is a new answer, perhaps in the middle of a stroke. */
  | "solve"
  /** An edit is finished, undone or redone. */
  | "edit"
  /** Anything but the robot's motion within a step. */
  | "change"
  | "motion";

/** All that one `<block-bot>` shows. The canvas, the controls and the page's panels derive from it. */
export class Stage {
  board: PackedBoard;
  answer: Answer;
  track: Track;
  mode: Mode = "watch";
  /** While there is one, the player steps through its levels and not the route. */
  wave?: Wave;
  mark?: Mark;
  /** The cell under the pointer or the keyboard. */
  cursor?: Cell;
  /** The number that people see on the first row and column. */
  origin: 0 | 1 = 1;
  words: Words = en;
  /** The last thing said to a screen reader. */
  speech = "";
  readonly history: History;
  readonly player = new Player(() => this.#moved());
  readonly #listeners: Record<Topic, (() => void)[]> = { solve: [], edit: [], change: [], motion: [] };
  /** A game lasts as long as its board, through other modes. */
  #lastGame?: Game;
  #shown = "";

  constructor(
    readonly engine: Engine,
    board: PackedBoard,
  ) {
    this.board = board;
    this.answer = engine.solve(board);
    this.history = new History(board);
    this.track = this.#routeTrack();
    this.player.length = this.track.moves;
  }

  get game(): Game | undefined {
    return this.mode === "play" ? this.#lastGame : undefined;
  }

  on(topic: Topic, listener: () => void): void {
    this.#listeners[topic].push(listener);
  }

  #tell(topic: Topic): void {
    for (const listener of this.#listeners[topic]) listener();
  }

  #moved(): void {
    const shown = `${this.player.step} ${this.player.playing}`;
    this.#tell(shown === this.#shown ? "motion" : "change");
    this.#shown = shown;
  }

  set(changes: Partial<Pick<Stage, "mark" | "cursor" | "origin" | "words" | "speech">>): void {
    Object.assign(this, changes);
    this.#tell("change");
  }

  /** Solves and shows a board, without making it a step of the history. An invalid one throws and changes nothing. */
  preview(board: PackedBoard): void {
    if (board === this.board) return;
    this.answer = this.engine.solve(board);
    if (board.rows !== this.board.rows || board.cols !== this.board.cols) this.cursor = undefined;
    this.board = board;
    this.wave = this.mark = this.#lastGame = undefined;
    this.#rewind();
    this.#tell("solve");
  }

  /** Makes a board, by default the one on show, a step of the history. */
  commit(board = this.board): void {
    this.preview(board);
    if (sameBoard(board, this.history.present)) return;
    this.history.push(board);
    this.#edited();
  }

  /** Undo is -1 and redo is 1. A preview first becomes a step, so that undoing takes back only that. */
  travel(way: -1 | 1): void {
    this.commit();
    if (!this.history.has(way)) return;
    this.history.go(way);
    this.preview(this.history.present);
    this.#edited();
  }

  #edited(): void {
    this.#tell("edit");
    this.set({ speech: this.words.answer(this.answer.moves) });
  }

  setMode(mode: Mode): void {
    if (mode === this.mode) return;
    const rewinds = mode !== "watch" || this.game;
    this.mode = mode;
    if (rewinds) {
      this.wave = this.mark = undefined;
      this.#rewind();
    } else this.#tell("change");
  }

  showWave(wave: Wave | undefined): void {
    this.wave = wave;
    this.#rewind();
  }

  #rewind(): void {
    if (this.mode === "play") this.#lastGame ??= new Game(this);
    this.track = this.game?.track ?? this.#routeTrack();
    this.player.length = this.wave ? this.wave.levels.length - 1 : this.track.moves;
    this.#shown = "";
    this.player.jumpTo(this.game ? this.track.moves : 0);
  }

  #routeTrack(): Track {
    return new Track(this.answer.moves === null ? Int32Array.of(packPose(this.board.start)) : this.answer.route);
  }

  /** The move that leads to a step of a track. */
  move(step: number, track = this.track): Move | undefined {
    if (step < 1 || step > track.moves) return undefined;
    return this.engine.describe(track.pose(step - 1), track.pose(step));
  }

  /** Goes to a step, and says what happens there. */
  stepTo(step: number): void {
    if (Math.abs(step - this.player.step) === 1) this.player.glideTo(step);
    else this.player.jumpTo(step);
    this.set({ speech: this.sayNow() });
  }

  readonly place = ({ row, col }: Cell): string => `(${row + this.origin},${col + this.origin})`;

  sayPose(pose: Pose): string {
    return cellsOf(pose).map(this.place).join(" ");
  }

  sayMove(move: Move | undefined): string {
    if (!move) return this.words.start;
    return move.kind === "slide"
      ? this.words.slide(move.direction)
      : this.words.turn(this.place(move.pivot), move.direction);
  }

  sayStep(step: number, track = this.track): string {
    return `${step}. ${this.sayMove(this.move(step, track))}: ${this.sayPose(track.pose(step))}`;
  }

  /** The step or the level that the player is at. */
  sayNow(): string {
    const { step } = this.player;
    return this.wave ? this.words.level(step, this.wave.levels[step] ?? 0) : this.sayStep(step);
  }

  /** From the start to the horizontal and the vertical pose whose first cell this is, once there is a wave. */
  sayDistances({ row, col }: Cell): string {
    const at = 2 * (row * this.board.cols + col);
    const [horizontal = -1, vertical = -1] = this.wave?.distances.subarray(at, at + 2) ?? [];
    return this.words.distances(horizontal, vertical);
  }
}

import type { Cell, Pose } from "../api/blockbot.js";
import type { Option } from "../api/engine.ts";
import { covers, isInside, packPose, unpackPose } from "../api/packed.ts";
import type { Stage } from "./stage.ts";
import { Track } from "./track.ts";

/** Playing a board by hand. The engine says which moves are legal. */
export class Game {
  track!: Track;
  /** The eight moves from here, legal or not. There are none once the goal is reached. */
  options: Option[] = [];
  hinted?: Pose;
  /** What has just been refused or hinted. */
  #remark?: () => string;

  constructor(readonly stage: Stage) {
    this.#follow([packPose(stage.board.start)]);
  }

  get pose(): Pose {
    return this.track.pose(this.track.moves);
  }

  get won(): boolean {
    return covers(this.pose, this.stage.board.goal);
  }

  get status(): string {
    const { words, answer } = this.stage;
    return this.#remark?.() ?? (this.won ? words.won(this.track.moves, answer.moves ?? 0) : "");
  }

  #follow(poses: number[]): void {
    this.track = new Track(Int32Array.from(poses));
    this.options = this.won ? [] : this.stage.engine.options(this.stage.board, this.pose);
    this.#remark = this.hinted = undefined;
  }

  #moveTo(poses: number[]): void {
    const { stage } = this;
    this.#follow(poses);
    stage.track = this.track;
    stage.player.length = this.track.moves;
    stage.player.glideTo(this.track.moves);
    stage.set({ mark: undefined, speech: `${stage.sayNow()}. ${this.status}` });
  }

  /** Makes a move, or shows the cell that blocks it. */
  try({ to, move, blocker }: Option): void {
    if (blocker) this.#refuse(blocker, move.kind === "turn" && !covers(to, blocker));
    else this.#moveTo([...this.track.poses, packPose(to)]);
  }

  #refuse(blocker: Cell, swept: boolean): void {
    const { stage } = this;
    this.#remark = () =>
      isInside(stage.board, blocker) ? stage.words.blocked(stage.place(blocker), swept) : stage.words.offBoard;
    stage.set({ mark: { cell: blocker }, speech: this.status });
  }

  undo(): void {
    if (this.track.moves > 0) this.#moveTo([...this.track.poses.subarray(0, -1)]);
  }

  restart(): void {
    this.#moveTo([packPose(this.stage.board.start)]);
  }

  /** Shows the first move of a shortest route from here. */
  hint(): void {
    if (this.won) return;
    const { stage, pose: from } = this;
    const { moves, route } = stage.engine.solve({ ...stage.board, start: from });
    const to = moves ? unpackPose(route[1] as number) : undefined;
    this.#remark = () =>
      to && moves
        ? stage.words.hinted(stage.sayMove(stage.engine.describe(from, to)), moves)
        : stage.words.answer(null);
    this.hinted = to;
    stage.set({ mark: undefined, speech: this.status });
  }
}

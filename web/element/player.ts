import { clamp } from "./edits.ts";

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Steps a second. */
const PLAYING = 2.5;
const STEPPING = 5;
/** Milliseconds at each end of a loop. */
const REST = 900;

/** Moves a position along a number of steps, in time. */
export class Player {
  length = 0;
  speed = 1;
  looping = false;
  playing = false;
  #position = 0;
  #target = 0;
  #frame = 0;
  #lastTime = 0;

  constructor(readonly changed: () => void) {}

  /** The step under way, or the one just made. */
  get step(): number {
    return this.playing ? Math.ceil(this.#position) : this.#target;
  }

  /** Where to draw the robot: between two steps while it moves. */
  get position(): number {
    return reducedMotion() ? this.step : this.#position;
  }

  jumpTo(step: number): void {
    this.#position = clamp(step, 0, this.length);
    this.glideTo(step);
  }

  glideTo(step: number): void {
    this.playing = this.looping = false;
    this.#target = clamp(step, 0, this.length);
    this.#position = clamp(this.#position, this.#target - 1, Math.min(this.#target + 1, this.length));
    this.#start();
  }

  play(looping = false): void {
    if (this.#position === this.length) this.#position = 0;
    this.#target = this.length;
    this.playing = this.length > 0;
    this.looping = looping && this.playing;
    this.#start();
  }

  pause(): void {
    this.glideTo(this.step);
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  #start(): void {
    cancelAnimationFrame(this.#frame);
    this.#lastTime = performance.now();
    if (this.#position !== this.#target) this.#frame = requestAnimationFrame(this.#advance);
    this.changed();
  }

  readonly #advance = (time: number): void => {
    if (time > this.#lastTime) {
      const seconds = Math.min(time - this.#lastTime, 100) / 1000;
      const most = seconds * (this.playing ? PLAYING * this.speed : STEPPING * Math.min(this.speed, 2));
      const restarts = this.looping && this.#position === this.length;
      this.#position = restarts ? 0 : clamp(this.#target, this.#position - most, this.#position + most);
      const arrived = this.#position === this.#target;
      this.#lastTime = time + (arrived || restarts ? REST : 0);
      if (arrived && !this.looping) this.playing = false;
      this.changed();
    }
    if (this.looping || this.#position !== this.#target) this.#frame = requestAnimationFrame(this.#advance);
  };
}

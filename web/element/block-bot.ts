import css from "generated/element/style.txt";
import { site } from "wasm-source";
import { packBoard, unpackBoard, unpackSolution } from "../api/arrays.ts";
import type { Board, BoardLike, Solution } from "../api/blockbot.js";
import { type Engine, loadEngine } from "../api/engine.ts";
import { attempt, BoardError } from "../api/error.ts";
import type { PackedBoard } from "../api/packed.ts";
import { h, refresh } from "../dom.ts";
import { bar } from "./bar.ts";
import type { BlockBotElement } from "./element.js";
import { listenToKeys } from "./keys.ts";
import { dark, light } from "./paint/palette.ts";
import { reducedMotion } from "./player.ts";
import { listenToPointers } from "./pointer.ts";
import { Stage } from "./stage.ts";
import { View } from "./view.ts";
import { languageOf, words } from "./words/index.ts";

export const EXAMPLE = "00011/00010/01011/11001/00000";

/** The page's way into its own element: it starts the element on a board, and gets the stage. */
export const adopt = Symbol();

let sheet: CSSStyleSheet | undefined;

// There is no HTMLElement where a bundler renders on a server.
export class BlockBot extends (globalThis.HTMLElement ?? Object) implements BlockBotElement {
  static readonly observedAttributes = ["board", "mode", "lang", "theme", "autoplay"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #canvas = h("canvas", { tabindex: 0, role: "application" });
  readonly #message = h("p", { class: "message", role: "status" });
  readonly #area = h("div", { class: "area" }, h("slot"), this.#canvas, this.#message);
  readonly #frame = h("div", { class: "frame", "data-state": "waiting" }, this.#area);
  #engine?: Engine;
  #view?: View;
  #ownsPage = false;
  #near = false;
  /** What was set before the engine was ready. */
  #wanted: { board: PackedBoard | string; step?: number } = { board: EXAMPLE };
  #error?: BoardError | "loading";
  /** Whether the robot is to loop whenever the board is near the screen. */
  #autoplays = false;
  #disconnect?: () => void;

  constructor() {
    super();
    // Unlike a <style>, a constructed sheet needs nothing from the host's CSP.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#frame);
  }

  get #stage(): Stage | undefined {
    return this.#error ? undefined : this.#view?.stage;
  }

  get board(): Board | undefined {
    return this.#stage && unpackBoard(this.#stage.board);
  }

  set board(board: BoardLike | string) {
    const wanted = typeof board === "string" ? board : attempt(() => packBoard(board));
    if (wanted instanceof BoardError) this.#fail(wanted);
    else {
      this.#wanted = { board: wanted };
      this.#open();
    }
  }

  get step(): number {
    return this.#stage?.player.step ?? this.#wanted.step ?? 0;
  }

  set step(step: number) {
    this.#wanted.step = Math.trunc(step) || 0;
    this.#autoplays = false;
    this.#stage?.player.jumpTo(this.#wanted.step);
  }

  get solution(): Solution | undefined {
    return this.#stage && unpackSolution(this.#stage.answer.route);
  }

  cellRect(row: number, col: number): DOMRect {
    return this.#view?.cellRect({ row, col }) ?? new DOMRect();
  }

  [adopt](engine: Engine, board: PackedBoard): Stage {
    this.#ownsPage = true;
    this.#frame.classList.add("own");
    this.#engine = engine;
    this.#wanted = { board };
    this.#open();
    return this.#stage as Stage;
  }

  connectedCallback(): void {
    // A host's script may have set a property before this class was defined, which now hides the class's own.
    for (const name of ["board", "step"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const nearness = new IntersectionObserver((entries) => this.#approach(entries.at(-1)?.isIntersecting === true), {
      rootMargin: "400px",
    });
    const resizing = new ResizeObserver(() => this.#view?.paint());
    const listening = new AbortController();
    nearness.observe(this);
    resizing.observe(this.#area);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#dress(), listening);
    // The pixel ratio can change while the element's size does not.
    const followRatio = (): void => {
      this.#view?.repaint();
      const options = { once: true, signal: listening.signal };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, options);
    };
    followRatio();
    this.#disconnect = () => {
      nearness.disconnect();
      resizing.disconnect();
      listening.abort();
    };
    this.#dress();
  }

  disconnectedCallback(): void {
    this.#disconnect?.();
    this.#approach(false);
    this.#stage?.player.jumpTo(this.step);
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === "board") this.board = value ?? EXAMPLE;
    else this.#dress();
    if (old !== value && (name === "autoplay" || name === "mode")) this.#autoplay(this.hasAttribute("autoplay"));
  }

  #approach(near: boolean): void {
    if (this.#near && this.#stage) this.#autoplays = this.#stage.player.looping;
    this.#near = near;
    this.#autoplay(this.#autoplays);
    if (!near || this.#engine) return;
    loadEngine().then(
      (engine) => {
        if (this.#engine) return;
        this.#engine = engine;
        if (!(this.#error instanceof BoardError)) this.#open();
      },
      () => this.#fail("loading"),
    );
  }

  #autoplay(wanted: boolean): void {
    this.#autoplays = wanted;
    const stage = this.#stage;
    if (wanted && this.#near && stage?.mode === "watch" && !reducedMotion()) stage.player.play(true);
    else if (stage?.player.looping) stage.player.pause();
  }

  /** Shows the wanted board, once there is an engine. */
  #open(): void {
    const [engine, { board: wanted, step }] = [this.#engine, this.#wanted];
    this.#error = undefined;
    const failure = engine && attempt(() => this.#show(engine, wanted));
    if (failure) this.#fail(failure);
    this.#dress();
    if (step === undefined) this.#autoplay(this.hasAttribute("autoplay"));
    else this.step = step;
  }

  #show(engine: Engine, wanted: PackedBoard | string): void {
    const board = typeof wanted === "string" ? engine.read(wanted).find(({ board }) => board)?.board : wanted;
    if (this.#view) this.#view.stage.commit(board);
    else this.#mount(new Stage(engine, board as PackedBoard));
  }

  #mount(stage: Stage): void {
    const view = new View(this.#canvas, stage);
    const ownsPage = () => this.#ownsPage;
    // A bundled element is served from no Blockbot site, so it borrows the link among its children.
    const page = () => site?.concat("index.html") ?? this.querySelector("a")?.href.replace(/#.*/, "");
    const solved = () => this.dispatchEvent(new Event("solve", { bubbles: true }));
    this.#view = view;
    this.#area.append(h("p", { class: "remark", "aria-hidden": true }, () => !this.#ownsPage && stage.game?.status));
    this.#frame.append(
      bar(view, ownsPage, page),
      h("p", { class: "speech", "aria-live": "polite" }, () => stage.speech),
    );
    listenToPointers(view, ownsPage);
    listenToKeys(view);
    stage.on("change", () => {
      const { words, board, answer, mode } = stage;
      this.#canvas.ariaLabel = `${words.board(board.rows, board.cols)}, ${words.answer(answer.moves)}. ${words.keys[mode]}`;
      refresh(this.#root);
    });
    stage.on("solve", solved);
    queueMicrotask(solved);
  }

  #fail(error: BoardError | "loading"): void {
    this.#stage?.player.pause();
    this.#error = error;
    this.#dress();
  }

  /** Follows the attributes and the state. */
  #dress(): void {
    const [theme, asked] = [this.getAttribute("theme"), this.getAttribute("mode")];
    const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
    const mode = asked === "play" || asked === "edit" ? asked : "watch";
    const language = languageOf(this.closest("[lang]")?.getAttribute("lang"));
    const [error, said] = [this.#error, words[language]];

    this.#frame.lang = language;
    this.#frame.classList.toggle("dark", isDark);
    this.#frame.dataset.mode = mode;
    this.#frame.dataset.state = error instanceof BoardError ? "refused" : this.#stage ? "ready" : "waiting";
    this.#message.textContent = error === "loading" ? said.notLoaded : error ? said.error(error) : "";
    if (!this.#view) return;
    this.#view.colours = isDark ? dark : light;
    this.#view.stage.setMode(mode);
    this.#view.stage.set({ words: said });
  }
}

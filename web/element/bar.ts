// The controls under the board.
import { attempt } from "../api/error.ts";
import { h, icon, iconButton, live } from "../dom.ts";
import type { Stage } from "./stage.ts";
import type { View } from "./view.ts";

function playback(stage: Stage): HTMLElement {
  const { player } = stage;
  const slider: HTMLInputElement = h("input", {
    type: "range",
    max: () => player.length,
    disabled: () => player.length === 0,
    "aria-label": () => stage.words.step,
    "aria-valuetext": () => (player.playing ? undefined : stage.sayNow()),
    oninput: () => player.jumpTo(slider.valueAsNumber),
  });
  return h(
    "div",
    { class: "controls", hidden: () => stage.game !== undefined },
    iconButton("first", () => stage.words.first, { onclick: () => stage.stepTo(0) }),
    iconButton("back", () => stage.words.back, { onclick: () => stage.stepTo(player.step - 1) }),
    iconButton(
      () => (player.playing ? "pause" : "play"),
      () => (player.playing ? stage.words.pause : stage.words.play),
      { class: "icon main", onclick: () => player.toggle() },
    ),
    iconButton("forward", () => stage.words.forward, { onclick: () => stage.stepTo(player.step + 1) }),
    live(slider, () => {
      slider.valueAsNumber = player.step;
    }),
    h("span", { class: "count" }, () =>
      stage.answer.moves === null && !stage.wave ? stage.words.answer(null) : `${player.step} / ${player.length}`,
    ),
  );
}

function playing(stage: Stage): HTMLElement {
  return h(
    "div",
    { class: "controls", hidden: () => !stage.game },
    iconButton("first", () => stage.words.restart, { onclick: () => stage.game?.restart() }),
    iconButton("undo", () => stage.words.takeBack, { onclick: () => stage.game?.undo() }),
    h("button", { onclick: () => stage.game?.hint() }, () => stage.words.hint),
    h(
      "span",
      { class: "score" },
      () => stage.game && stage.words.score(stage.track.moves, stage.answer.moves, stage.game.won),
    ),
  );
}

/** `page` is the address of the full page, for a board that is somewhere else. */
export function bar(view: View, ownsPage: () => boolean, page: () => string | undefined): HTMLElement {
  const { stage, camera } = view;
  const zoom = (factor: number) => () => view.look(() => camera.zoomBy(factor));

  let linked: Stage["board"] | undefined;
  let code: unknown;
  const href = (): string | undefined => {
    const address = ownsPage() ? undefined : page();
    if (address && linked !== stage.history.present) {
      linked = stage.history.present;
      code = attempt(() => stage.engine.encode(stage.history.present));
    }
    return address && (typeof code === "string" ? `${address}#b=${code}` : address);
  };
  const label = () => stage.words.open;

  return h(
    "div",
    { class: "bar" },
    playback(stage),
    playing(stage),
    h(
      "div",
      { class: "zoom", hidden: () => !ownsPage() && !camera.zoomed },
      iconButton("zoomOut", () => stage.words.zoomOut, { onclick: zoom(1 / 1.5) }),
      iconButton("zoomIn", () => stage.words.zoomIn, { onclick: zoom(1.5) }),
      iconButton("fit", () => stage.words.fit, { onclick: zoom(0) }),
    ),
    h(
      "a",
      {
        class: "icon",
        href,
        hidden: () => !href(),
        target: "_blank",
        rel: "noopener",
        "aria-label": label,
        title: label,
      },
      icon("open"),
    ),
  );
}

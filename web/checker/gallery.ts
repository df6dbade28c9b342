// The counterexamples: boards to try by hand in the judge's own form, for any language and with no compiler.
import { unpackBoard } from "../api/arrays.ts";
import { type Exhibit, gallery } from "../api/check.ts";
import { h } from "../dom.ts";
import { button, copyButton, dialog } from "../page/dom.ts";
import type { Studio } from "../page/studio.ts";
import { Task } from "../page/task.ts";
import { wordsOf } from "./words/index.ts";

let exhibits: Exhibit[] | undefined;

export async function showGallery(studio: Studio): Promise<void> {
  const words = () => wordsOf(studio);
  const making = new Task(studio, () => words().stages.preparing);
  const list = h("ol", { class: "exhibits" });
  const box = dialog(
    studio,
    () => words().gallery,
    h("p", { class: "quiet" }, () => words().galleryHelp),
    making.element,
    list,
  );
  box.addEventListener("close", () => making.cancel());

  const item = ({ board, expected, catches }: Exhibit, index: number): HTMLElement => {
    const described = { "aria-describedby": `exhibit-${index}` };
    const view = (): void => {
      box.close();
      studio.open(board, "made");
      studio.element.scrollIntoView({ block: "nearest" });
    };
    return h(
      "li",
      {},
      h(
        "div",
        { class: "row" },
        h("h3", { id: `exhibit-${index}` }, () => `${index + 1}. ${words().exhibit(board.rows, expected)}`),
        button(() => words().view, view, described),
        copyButton(
          studio,
          () => studio.words.copy,
          () => JSON.stringify(unpackBoard(board).grid),
          described,
        ),
      ),
      ...catches.map((cause) => h("p", { class: "quiet" }, () => words().causes[cause])),
    );
  };

  exhibits ??= await making.run(gallery);
  if (exhibits) list.append(...exhibits.map(item));
  else box.close();
}

// Placeholder, to be replaced by the checker's panel. It is imported when its tab is first opened.
// Conventions: web/dom.ts (h, live text), web/page/dom.ts (button, copyButton, dialog, download), web/page/task.ts,
// web/page/storage.ts, studio.open(board, "given"), studio.stage.set({ mark }), studio.stage.stepTo(n), studio.language.
import type { Studio } from "../page/studio.ts";

export function mountChecker(_panel: HTMLElement, _studio: Studio): void {}

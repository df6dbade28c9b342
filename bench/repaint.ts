// From a press on the board in Chromium to the end of the frame that shows its wall, route and answer.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.ts";
import { files, listen } from "../scripts/serve.ts";
import { families } from "./families.ts";
import { median, printTable } from "./report.ts";

const FRAME = 1000 / 60;

/** Runs in the page. Presses twenty cells, and returns the milliseconds that each took. */
async function edit(rows: string): Promise<number[]> {
  const element = document.querySelector("block-bot");
  const canvas = element?.shadowRoot?.querySelector("canvas");
  if (!element || !canvas) throw new Error("no board");
  element.board = rows;
  const side = rows.indexOf("\n");
  const nextFrame = () => new Promise(requestAnimationFrame);
  const times: number[] = [];
  for (let i = 0; i < 20; i++) {
    const { left, top, width } = element.cellRect(side >> 1, (side >> 2) + 5 * (i >> 1));
    const press = { clientX: left + width / 2, clientY: top + width / 2, isPrimary: true };
    await new Promise((resolve) => setTimeout(resolve, 100));
    await nextFrame();
    let solved = false;
    element.addEventListener(
      "solve",
      () => {
        solved = true;
      },
      { once: true },
    );
    // The wait for the frame is idle time, and is left out: this callback runs just before the element's own.
    let waited = 0;
    const frameBegan = nextFrame().then(() => {
      waited = performance.now() - waited;
    });
    const began = performance.now();
    canvas.dispatchEvent(new PointerEvent("pointerdown", press));
    waited = performance.now();
    await Promise.all([frameBegan, nextFrame()]);
    await new Promise((resolve) => setTimeout(resolve)); // after layout and paint
    times.push(performance.now() - began - waited);
    canvas.dispatchEvent(new PointerEvent("pointerup", press));
    if (!solved) throw new Error("the press changed nothing");
  }
  return times;
}

const { server, url } = await listen(files(process.env.DIST ?? "dist"));
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(url);
await page.waitForSelector("#answer");

const rows: string[][] = [];
for (const side of [100, 1000, 2000]) {
  const row = [`${side}×${side}`];
  for (const grid of Object.values(families(side))) {
    const times = await page.evaluate(edit, grid.map((cells) => cells.join("")).join("\n"));
    row.push((median(times) / FRAME).toFixed(2));
  }
  rows.push(row);
}
printTable(["an edit's work, in 60 Hz frames", ...Object.keys(families(8))], rows);
await browser.close();
server.close();

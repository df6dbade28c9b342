import { readFileSync } from "node:fs";
import { press, resize, rowsOf } from "./support/board.js";
import { expect, test } from "./support/site.js";

const TEN = "000010/001110/011110/010010/001000/000000";
const ALT = `a "board" <b>[x]</b> {{ y }}`;

test.beforeEach(async ({ page, open }) => {
  await open(`#b=${TEN}`);
  await press(page, "Share");
  await expect(page.locator("dialog")).toBeVisible();
});

const snippet = (page) => page.locator("#snippet").textContent();

test("the link opens the board, and a local one is warned of", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto(await snippet(page));
  await expect(other.locator("#answer")).toHaveText("10 moves");
  await expect(page.getByText("readers cannot open it")).toBeVisible();
  await page.getByLabel("Published at").fill("example.com/blockbot");
  expect(await snippet(page)).toMatch(/^https:\/\/example\.com\/blockbot\/#b=[\w-]+$/);
  await expect(page.getByText("readers cannot open it")).toBeHidden();
});

test("hosts that take only pictures get a GIF, its preview and its Markdown", async ({ page }) => {
  await press(page, "velog");
  await page.getByLabel("Alt text").fill(ALT);
  expect(await snippet(page)).toMatch(
    /^\[!\[a "board" \\<b\\>\\\[x\\\]\\<\/b\\> \\{\\{ y }}\]\(blockbot-6x6\.gif\)\]\(http.*#b=[\w-]+\)$/,
  );
  await expect.poll(() => page.getByAltText(ALT).evaluate((image) => image.naturalWidth)).toBe(480);
  for (const [format, start] of Object.entries({ GIF: "GIF89a", PNG: "\x89PNG", SVG: "<svg" })) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, format)]);
    expect(readFileSync(await download.path(), "latin1").slice(0, start.length)).toBe(start);
  }
  await press(page, "Naver");
  expect(await snippet(page)).toMatch(/^http/);
});

for (const form of ["element", "iframe"]) {
  test(`the ${form} snippet works when pasted into a post`, async ({ page, serve }) => {
    await press(page, "Tistory");
    await page.getByRole("combobox", { name: /^As/ }).selectOption(form);
    await page.getByLabel("Alt text").fill(ALT);
    await expect(page.locator("dialog block-bot canvas")).toBeVisible();
    const html = await snippet(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(await serve((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(html)));
    const board = (form === "iframe" ? page.frameLocator("iframe") : page).locator("block-bot");
    await expect(board.locator("canvas")).toBeVisible();
    expect(await rowsOf(board)).toBe(TEN);
    await expect(board.locator(".frame")).not.toHaveClass(/dark/);
    const alt =
      form === "iframe"
        ? page.locator("iframe").getAttribute("title")
        : page.locator("block-bot > a").first().textContent();
    expect(await alt).toBe(ALT);
  });
}

test("past the link limit it offers a file, and a long picture can be cancelled", async ({ page }) => {
  await page.keyboard.press("Escape");
  await resize(page, 1500);
  await press(page, "Scatter");
  await press(page, "Share");
  await expect(page.getByText("too large for a link")).toBeVisible();
  await expect(page.getByRole("button", { name: "Save as a file" })).toBeVisible();
  await page.route("**/extras.wasm*", () => {});
  await press(page, "GIF");
  await press(page, "Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("it closes when the address brings another board", async ({ page }) => {
  await page.evaluate(() => location.assign("#b=00/00"));
  await expect(page.locator("dialog")).toHaveCount(0);
});

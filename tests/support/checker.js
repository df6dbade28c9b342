// The "Check my code" tab.
import { test as base, expect } from "./site.js";

export { expect };

export const test = base.extend({
  /** Opens the tab. `check(code)` gives the verdict's element once there is one. */
  checker: async ({ page, open }, use) => {
    const verdict = page.locator("#verdict");
    const start = async (code) => {
      await page.locator("#code").fill(code);
      await page.locator("#check").click();
    };
    const check = async (code) => {
      await start(code);
      await expect(verdict).not.toBeEmpty({ timeout: 200_000 });
      return verdict;
    };
    await open();
    await page.locator("#check-tab").click();
    await expect(page.locator("#code")).toBeVisible();
    await use({ start, check, verdict, board: () => page.locator("#board block-bot").evaluate(({ board }) => board) });
  },
});

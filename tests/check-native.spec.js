// The C++ and Java files: saved from the page, and run with the command that it shows.
import { spawnSync } from "node:child_process";
import { source } from "./solutions/solutions.ts";
import { expect, test } from "./support/checker.js";
import { oracle } from "./support/oracle.js";
import { api } from "./support/site.js";

test.slow();

async function run(page, checker, code) {
  const verdict = await checker.check(code);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    verdict.getByRole("button", { name: "Save" }).click(),
  ]);
  await download.saveAs(test.info().outputPath(download.suggestedFilename()));
  const command = await verdict.locator("pre").innerText();
  const { stdout, stderr } = spawnSync(command, { shell: true, cwd: test.info().outputPath(), encoding: "utf8" });
  expect(stderr).not.toMatch(/error/);
  return stdout;
}

/** The board in the output, which must state its true answer. */
async function boardIn(output) {
  const entries = (await (await api()).load()).read(output);
  expect(entries).toHaveLength(1);
  expect(entries[0].expected).toBe(oracle(entries[0].board));
  return entries[0].board.grid;
}

test("C++", async ({ page, checker }) => {
  const check = (...edits) => run(page, checker, source("globals.cpp", ...edits));
  expect(await check()).toBe("No difference on 600 boards.\n");

  const capped = await check(["answer = 1e9", "answer = 999"]);
  expect(capped).toContain("your code returned 999.");
  expect(await boardIn(capped)).toHaveLength(47);

  // With the judge's few headers, names that the library also has are free for the taking.
  const lean = [
    "#include <bits/stdc++.h>",
    "#include <array>\n#include <iostream>\n#include <queue>\nint map, y1, visit, set;",
  ];
  const stalled = await check(lean, [
    "n = size_of(board);",
    "n = size_of(board) + map + y1 + visit + set; while (n == 7) cout << n;",
  ]);
  expect(stalled).toContain("took over 10 s");
  expect(await boardIn(stalled)).toHaveLength(7);

  const crashed = await check(lean, ["n = size_of(board);", "n = size_of(board); if (n == 6) abort();"]);
  expect(crashed).toContain("your code crashed.");
  expect(await boardIn(crashed)).toHaveLength(6);
});

test("Java", async ({ page, checker }) => {
  const check = (...edits) => run(page, checker, source("statics.java", ...edits));
  expect(await check()).toBe("No difference on 600 boards.\n");

  const onePivot = await check(["push(Math.min(r, r + DR[i]), Math.min(c, c + DC[i]), 1 - d, now.time + 1);", ""]);
  expect(await boardIn(onePivot)).toHaveLength(5);

  const stalled = await check(["map = board;", "map = board; while (map.length == 6) System.out.print(0);"]);
  expect(stalled).toContain("took over 10 s");
  expect(await boardIn(stalled)).toHaveLength(6);

  const thrown = await check(["c < map.length", "c <= map.length"]);
  expect(thrown).toMatch(/threw java.lang.ArrayIndexOutOfBoundsException.* at line 32\./);
  expect(await boardIn(thrown)).toHaveLength(5);
});

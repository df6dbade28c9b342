// Checking Python on the page. Pyodide takes seconds to start, so each test does several things.
import { faultyPython, neverSeen, seenList, source } from "./solutions/solutions.ts";
import { expect, test } from "./support/checker.js";
import { oracle } from "./support/oracle.js";

test.slow();

const said = {
  "seen-per-cell": "kept by cell",
  "one-pivot": "only one of its ends",
  "turn-needs-new-slide": "only when the slide",
  undefined: "No known mistake",
};

test("mistakes are caught and named, and a right solution with globals raises no alarm", async ({ checker }) => {
  for (const { name, code, cause, size } of faultyPython) {
    const verdict = await checker.check(code);
    const { grid } = await checker.board();
    await expect(verdict, name).toContainText(`the answer is ${oracle({ grid })}.`);
    await expect(verdict, name).toContainText(said[cause]);
    expect(grid.length).toBeLessThanOrEqual(size);
  }
  await expect(await checker.check(source("heap.py"))).toContainText("No difference on 600 boards");
});

test("faults are said plainly, and the network is closed", async ({ page, checker, serve, errors }) => {
  await page.route("**/pyodide.asm.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await expect(await checker.check("def solution(board): pass")).toContainText(/could not be fetched.*503/);

  const requests = [];
  const url = await serve((request, response) => response.end(String(requests.push(request.url))));
  const calling = `import js\ndef solution(board):\n    request = js.XMLHttpRequest.new()\n    request.open("GET", "${url}", False)\n    request.send()`;
  for (const [code, said] of [
    ["def solution(board): pass", "returned None."],
    ["def solution(board):\n    return True", "returned True."],
    ["def solution(board):\n    return float('inf')", "returned inf."],
    ["def solution(board):\n    if board\n        return 7", /syntax error.*Line 2: if board/],
    ["def solve(board):\n    return 7", "no function named solution"],
    ["import numpy\ndef solution(board): pass", /outside solution.*Line 1.*ModuleNotFoundError/s],
    ["  def solution(board):\n  \u00a0   return board[5]", /Runtime error.*Line 2: return board\[5\]\sIndexError/],
    ["import sys\ndef solution(board):\n    sys.exit(3)", /Line 3.*SystemExit: 3/s],
    ["def solution(board):\n    return solution(board)", /Line 2.*RecursionError/s],
    ["def solution(board):\n    while not board: pass\n    return 6.0\nassert solution([]) == 7", "returned 6."],
    [calling, /Line 5.*NetworkError/s],
    ["def solution(board):\n    while True:\n        print(board)", "printed over a million"],
  ]) {
    await expect(await checker.check(code)).toContainText(said);
  }
  expect(requests).toEqual([]);
  errors.length = 0;
});

test("code that is right but slow is called slow", async ({ checker }) => {
  const verdict = await checker.check(seenList);
  await expect(verdict).toContainText(/Too slow.*got 5[89]\d boards right.*may still accept/);
  await expect(await checker.check(neverSeen)).toContainText(/Too slow.*never marked as visited/);
});

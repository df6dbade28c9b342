// bot.check in Node, on solutions written apart from the checker's own models.
import { otherBoards, recordSeries, surveyMutants } from "./solutions/mutants.ts";
import { afresh, faultyJavaScript, source } from "./solutions/solutions.ts";
import { oracle } from "./support/oracle.js";
import { api, expect, test } from "./support/site.js";

let bot;
test.beforeAll(async () => {
  bot = await (await api()).load();
});

const right = (grid) => bot.solve(grid).moves;

for (const { name, code, cause, size } of faultyJavaScript) {
  test(`catches: ${name}`, async () => {
    const solution = afresh(code);
    const finding = await bot.check(solution);
    const { grid } = finding.board;
    expect(finding.cause).toBe(cause);
    expect(grid.length).toBeLessThanOrEqual(size);
    expect(grid.length).toBeGreaterThanOrEqual(5);
    expect(finding.expected).toBe(oracle({ grid }));
    expect(finding.tried).toBeLessThanOrEqual(cause === "small-infinity" ? 600 : 100);
    if (finding.verdict === "error") expect(() => solution(grid)).toThrow(finding.got.message);
    else {
      expect([finding.verdict, finding.got]).toEqual(["wrong", solution(grid)]);
      expect(finding.got).not.toBe(finding.expected);
    }
  });
}

test("a right solution that changes its grid raises no alarm, and progress counts every board", async () => {
  const reports = [];
  const solution = afresh(source("pairs.js"));
  const finding = await bot.check(async (grid) => solution(grid), { onProgress: (report) => reports.push(report) });
  expect(finding).toEqual({ verdict: "none-found", tried: 600 });
  expect(reports).toEqual(Array.from({ length: 600 }, (_, i) => ({ done: i + 1, total: 600 })));
});

test("every single-point change that alters an answer is caught", async () => {
  const { caught, equivalent, missed } = surveyMutants(await recordSeries(bot), otherBoards(bot, 6000));
  console.log(`${caught.length} mutants caught; ${equivalent.length} change no answer on 6,000 other boards`);
  expect(missed).toEqual([]);
  expect(caught.length).toBeGreaterThan(600);
  expect(caught.filter(({ tried }) => tried > 100)).toEqual([]);
  // The largest board only says where the series found it. Shrinking takes it from there.
  for (const { code, place } of caught.filter(({ size }) => size > 8)) {
    expect((await bot.check(afresh(code))).board.grid.length, place).toBeLessThanOrEqual(8);
  }
});

test("only a number is an answer, and anything else comes back as it was", async () => {
  for (const got of ["7", 7n, Number.NaN, undefined, null, [7], 7.5, 2 ** 32 + 7, () => 7, Symbol()]) {
    const finding = await bot.check(() => got);
    expect(finding).toMatchObject({ verdict: "wrong", tried: 1, expected: 7 });
    expect(finding.got).toBe(got);
    expect(finding.cause).toBeUndefined();
  }
  await expect(bot.check("function solution() {}")).rejects.toThrow(TypeError);
});

test("an exception is handed back, with the smallest board that throws", async () => {
  const error = new RangeError("no room");
  const finding = await bot.check((grid) => (grid.length > 6 ? Promise.reject(error) : right(grid)));
  expect(finding.verdict).toBe("error");
  expect(finding.got).toBe(error);
  expect(finding.board.grid).toEqual(Array(7).fill(Array(7).fill(0)));
});

test("state kept between calls is named", async () => {
  const code = source(
    "pairs.js",
    ["  const seen = new Set([keyOf([1, 1], [1, 2])]);", ""],
    ["console.log(solution(board));", ""],
  );
  const forgetful = new Function(`const seen = new Set(); ${code}; return solution`)();
  expect(await bot.check(forgetful)).toMatchObject({ verdict: "wrong", tried: 2, cause: "keeps-state" });
});

test("a TimeoutError is slow, and so is a call that never settles", async () => {
  const late = new DOMException("late", "TimeoutError");
  const [thrown, hung] = await Promise.all([
    bot.check((grid) => (grid.length > 5 ? Promise.reject(late) : right(grid))),
    bot.check(() => new Promise(() => {})),
  ]);
  expect([thrown.verdict, thrown.board.grid.length]).toEqual(["slow", 6]);
  expect(hung).toMatchObject({ verdict: "slow", tried: 1, expected: 7 });
});

test("an aborted check rejects and calls the solution no more", async () => {
  const controller = new AbortController();
  let calls = 0;
  const solution = (grid) => {
    if (++calls === 5) controller.abort(new Error("enough"));
    return right(grid);
  };
  await expect(bot.check(solution, { signal: controller.signal })).rejects.toThrow("enough");
  expect((await bot.check(() => 0)).verdict).toBe("wrong");
  expect(calls).toBe(5);
});

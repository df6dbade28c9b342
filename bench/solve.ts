// bot.solve beside a typed-array JavaScript search, and native Go beside C++. Arguments pick the sides.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { baseline, families, type Grid } from "./families.ts";
import { median, printTable } from "./report.ts";

const api = pathToFileURL(resolve(process.env.DIST ?? "dist", "blockbot.js")).href;
const bot = await (await (import(api) as Promise<typeof import("../web/api/blockbot.js")>)).load();

/** The median milliseconds of each job. They take turns, so that they share the machine's noise. */
function race(jobs: (() => unknown)[], calls: number): number[] {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < 15; round++) {
    for (const [i, job] of jobs.entries()) {
      const began = performance.now();
      for (let call = 0; call < calls; call++) job();
      times[i]?.push((performance.now() - began) / calls);
    }
  }
  return times.map(median);
}

const natives = [".cache/bench-go", ".cache/bench-cpp"] as const;
execFileSync("go", ["build", "-o", natives[0], "./bench/native/solve"]);
execFileSync("g++", ["-O2", "-o", natives[1], "bench/native/plain.cpp"]);

function measure(grid: Grid): { wasm: number; overJs: number; overCpp: number } {
  const calls = Math.ceil(1_000_000 / grid.length ** 2);
  const input = [grid.length, 9 * calls, ...grid.map((row) => row.join(""))].join("\n");
  const [go = [], cpp = []] = natives.map((program) =>
    execFileSync(program, { input }).toString().split(" ").map(Number),
  );
  const answers = [bot.solve(grid).moves, baseline(grid).moves, go[0], cpp[0]];
  if (new Set(answers).size > 1) throw new Error(`the searches disagree: ${answers}`);
  const [wasm = 0, js = 0] = race([() => bot.solve(grid), () => baseline(grid)], calls);
  return { wasm, overJs: js / wasm, overCpp: Number(cpp[1]) / Number(go[1]) };
}

const sides = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 316, 1000, 2000];
const results = sides.map((side) => Object.values(families(side)).map(measure));

function report(title: string, figure: (result: ReturnType<typeof measure>, side: number) => number): void {
  const rows = sides.map((side, i) => {
    const figures = (results[i] ?? []).map((result) => figure(result, side));
    const mean = figures.reduce((product, figure) => product * figure) ** (1 / figures.length);
    return [`${side}×${side}`, ...[...figures, mean].map((figure) => figure.toFixed(1))];
  });
  printTable([title, ...Object.keys(families(8)), "geometric mean"], rows);
}
report("bot.solve, times faster than JavaScript", ({ overJs }) => overJs);
report("bot.solve, ns a cell", ({ wasm }, side) => (wasm * 1e6) / side ** 2);
report("native Go, times faster than C++ -O2", ({ overCpp }) => overCpp);

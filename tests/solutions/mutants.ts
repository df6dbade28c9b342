// Single-point changes to the right JavaScript solutions, and whether the series tells them from the original.
import type { Bot } from "../../web/api/blockbot.js";
import { afresh, source } from "./solutions.ts";

type Case = { grid: number[][]; answer: number };
type Mutant = { place: string; code: string };

/** Each is a pattern, and all that one match of it may become. */
const changes: [RegExp, (match: string) => string[]][] = [
  [/^ +(if \(|poses\.push|seen\.add|queue\.push|row\.|board\.|best\[|visit\().*;$/gm, () => [""]], // a dropped move
  [/ [+-] /g, (sign) => [sign === " + " ? " - " : " + "]],
  [/-(?=1\b)/g, () => [""]],
  [/ [<>]=? /g, (test) => [test.includes("=") ? test.replace("=", "") : ` ${test.trim()}= `]],
  [/\b\d\b/g, (digit) => [`(${+digit + 1})`, `(${+digit - 1})`]],
  [/\bn\b(?! =)/g, () => ["(n + 1)", "(n - 1)"]],
  [/ === /g, () => [" !== "]],
  [/ (&&|\|\|) /g, (join) => [join === " && " ? " || " : " && "]],
  [/!(?=map)/g, () => [""]],
  [/!map\[[^\]]*\]\[[^\]]*\]/g, () => ["true"]], // a dropped wall test
  [/\b[rc]\b(?!,| =)/g, (name) => [name === "r" ? "c" : "r"]],
];

function* mutantsOf(file: string): Generator<Mutant> {
  const code = source(file).replace(/^(\/\/|const board|console).*/gm, "");
  for (const [pattern, change] of changes) {
    for (const { 0: match, index } of code.matchAll(pattern)) {
      const lines = code.slice(0, index).split("\n");
      for (const changed of change(match)) {
        const place = `${file}:${lines.length}:${lines.at(-1)?.length} ${match.trim()} → ${changed.trim()}`;
        yield { place, code: code.slice(0, index) + changed + code.slice(index + match.length) };
      }
    }
  }
}

/** The place of the first board that a mutant gets wrong, throws on, or searches for ever; or -1. */
function firstFailure({ code }: Mutant, cases: Case[]): number {
  let steps = 0;
  const step = (): void => {
    if (--steps < 0) throw new Error("endless");
  };
  const solution = afresh(code.replace("queue.shift()", "(step(), queue.shift())"), { step });
  return cases.findIndex(({ grid, answer }) => {
    steps = 50 * grid.length ** 2;
    try {
      return solution(grid.map((row) => row.slice())) !== answer;
    } catch {
      return true;
    }
  });
}

/** The boards that a check tries, recorded from one. */
export async function recordSeries(bot: Bot): Promise<Case[]> {
  const cases: Case[] = [];
  await bot.check((grid) => {
    const answer = bot.solve(grid).moves as number;
    cases.push({ grid, answer });
    return answer;
  });
  return cases;
}

/** Boards that owe nothing to the series: stops along random walks that drift towards long routes. */
export function otherBoards(bot: Bot, count: number): Case[] {
  let state = 2020;
  const random = (below: number): number => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const cases: Case[] = [];
  while (cases.length < count) {
    const size = 5 + random(7);
    const grid = Array.from({ length: size }, () => Array<number>(size).fill(0));
    let answer = 0;
    for (let flip = 1; flip <= 1500; flip++) {
      const at = 2 + random(size * size - 3);
      const row = grid[Math.floor(at / size)] as number[];
      row[at % size] = 1 - (row[at % size] as number);
      const { moves } = bot.solve(grid);
      if (moves !== null && moves >= answer - +(random(5) === 0)) answer = moves;
      else row[at % size] = 1 - (row[at % size] as number);
      if (flip % 30 === 0) cases.push({ grid: grid.map((row) => row.slice()), answer });
    }
  }
  return cases;
}

/** `caught` has the board on which each was caught, from 1. Those `missed` pass the series and fail another board. */
export function surveyMutants(series: Case[], others: Case[]) {
  const caught: (Mutant & { tried: number; size: number })[] = [];
  const [equivalent, missed]: [string[], string[]] = [[], []];
  for (const mutant of [...mutantsOf("pairs.js"), ...mutantsOf("table.js")]) {
    const at = firstFailure(mutant, series);
    if (at >= 0) caught.push({ tried: at + 1, size: series[at]?.grid.length as number, ...mutant });
    else (firstFailure(mutant, others) < 0 ? equivalent : missed).push(mutant.place);
  }
  return { caught, equivalent, missed };
}

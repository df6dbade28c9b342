// The benchmark's boards, and the JavaScript search that the engine is measured against.
import type { Pose, Solution } from "../web/api/blockbot.js";

export type Grid = number[][];

const random = (seed: number) => (): number => {
  seed = (seed + 0x6d2b79f5) | 0;
  let t = Math.imul(seed ^ (seed >>> 15), 1 | seed);
  t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
};

function scatter(n: number, density: number, next: () => number): Grid {
  const grid = Array.from({ length: n }, () => Array.from({ length: n }, () => +(next() < density)));
  grid[0]?.fill(0, 0, 2);
  grid[n - 1]?.fill(0, n - 1);
  return grid;
}

/** Corridors two cells wide, so that the robot can turn in them. */
function maze(n: number, next: () => number): Grid {
  type Room = [row: number, col: number];
  const grid: Grid = Array.from({ length: n }, () => Array(n).fill(1));
  const rooms = Math.floor((n + 1) / 3);
  const carve = (top: number, left: number, bottom: number, right: number): void => {
    for (let row = top; row <= bottom; row++) grid[row]?.fill(0, left, right + 1);
  };
  const seen = new Set([0]);
  for (const stack: Room[] = [[0, 0]]; stack.length; ) {
    const [r, c] = stack.at(-1) as Room;
    const around: Room[] = [
      [r, c + 1],
      [r + 1, c],
      [r, c - 1],
      [r - 1, c],
    ];
    const ways = around.filter(
      ([row, col]) => Math.min(row, col) >= 0 && Math.max(row, col) < rooms && !seen.has(row * rooms + col),
    );
    if (ways.length === 0) {
      stack.pop();
      continue;
    }
    const [row, col] = ways[Math.floor(next() * ways.length)] as Room;
    seen.add(row * rooms + col);
    carve(3 * Math.min(r, row), 3 * Math.min(c, col), 3 * Math.max(r, row) + 1, 3 * Math.max(c, col) + 1);
    stack.push([row, col]);
  }
  carve(3 * rooms - 3, 3 * rooms - 3, n - 1, n - 1);
  return grid;
}

function serpentine(n: number): Grid {
  const grid = scatter(n, 0, () => 1);
  for (let row = 2, left = false; row < n - 2; row += 3, left = !left)
    grid[row]?.fill(1, left ? 2 : 0, left ? n : n - 2);
  return grid;
}

/** The five families at one size, each with a route. */
export function families(n: number): Record<string, Grid> {
  const next = random(1);
  const solvable = (density: number): Grid => {
    for (;;) {
      const grid = scatter(n, density, next);
      if (baseline(grid).moves) return grid;
    }
  };
  return {
    open: solvable(0),
    "10% walls": solvable(0.1),
    "20% walls": solvable(0.2),
    maze: maze(n, next),
    serpentine: serpentine(n),
  };
}

/** What a careful engineer would write instead: flat typed arrays, a padded border, parent links. */
export function baseline(grid: Grid): Solution {
  const n = grid.length;
  const w = n + 2;
  const wall = new Uint8Array(w * w).fill(1);
  for (let row = 0; row < n; row++) wall.set(grid[row] as number[], (row + 1) * w + 1);
  const parent = new Int32Array(2 * w * w);
  const queue = new Int32Array(2 * w * w);
  const goal = n * w + n;
  const first = 2 * (w + 1);
  let head = 0;
  let tail = 0;
  queue[tail++] = parent[first] = first;
  const visit = (to: number, from: number): void => {
    if (!parent[to]) {
      parent[to] = from;
      queue[tail++] = to;
    }
  };
  while (head < tail) {
    const s = queue[head++] as number;
    const a = s >> 1;
    const o = s & 1;
    const along = o ? w : 1;
    const across = o ? 1 : w;
    const b = a + along;
    if (b === goal) {
      const route: Pose[] = [];
      for (let p = s; ; p = parent[p] as number) {
        route.push({ row: (((p >> 1) / w) | 0) - 1, col: ((p >> 1) % w) - 1, vertical: (p & 1) === 1 });
        if (p === first) return { moves: route.length - 1, route: route.reverse() };
      }
    }
    if (!wall[b + along]) visit(2 * b + o, s);
    if (!wall[a - along]) visit(2 * (a - along) + o, s);
    if (!wall[a + across] && !wall[b + across]) {
      visit(2 * (a + across) + o, s);
      visit(2 * a + 1 - o, s);
      visit(2 * b + 1 - o, s);
    }
    if (!wall[a - across] && !wall[b - across]) {
      visit(2 * (a - across) + o, s);
      visit(2 * (a - across) + 1 - o, s);
      visit(2 * (b - across) + 1 - o, s);
    }
  }
  return { moves: null, route: [] };
}

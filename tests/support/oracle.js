// The puzzle's answer, from its statement and with no code of the product's. The robot is a pair of cells.

export const EXAMPLE = "00011/00010/01011/11001/00000";

export const toGrid = (rows) => rows.split("/").map((row) => [...row].map(Number));

export const toRows = (grid) => grid.map((row) => row.join("")).join("/");

/** The fewest moves, or null. */
export function oracle({ grid, start = { row: 0, col: 0 }, goal = { row: grid.length - 1, col: grid[0].length - 1 } }) {
  const free = (r, c) => grid[r]?.[c] === 0;
  const seen = new Set();
  let level = [[start.row, start.col, start.row + (start.vertical ? 1 : 0), start.col + (start.vertical ? 0 : 1)]];
  for (let moves = 0; level.length > 0; moves++) {
    const next = [];
    for (const [r, c, s, d] of level) {
      const key = `${r + s},${c + d}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if ((r === goal.row && c === goal.col) || (s === goal.row && d === goal.col)) return moves;
      for (const way of [0, 1, 2, 3]) {
        const [down, right] = [[1, -1, 0, 0][way], [0, 0, 1, -1][way]];
        if (!free(r + down, c + right) || !free(s + down, d + right)) continue;
        next.push([r + down, c + right, s + down, d + right]);
        const sideways = (r === s) === (right === 0);
        if (sideways) next.push([r, c, r + down, c + right], [s, d, s + down, d + right]);
      }
    }
    level = next;
  }
  return null;
}

// The robot is a cell and a direction, and every move is written out with its own bounds. State is global.
const best = [];
const queue = [];

const visit = (r, c, d, time) => {
  if (best[r][c][d] <= time) return;
  best[r][c][d] = time;
  queue.push([r, c, d]);
};

const solution = (map) => {
  const n = map.length;
  for (let r = 0; r < n; r++) best.push(map.map(() => [Infinity, Infinity]));
  visit(0, 0, 0, 0);
  while (queue.length > 0) {
    const [r, c, d] = queue.shift();
    const t = best[r][c][d] + 1;
    if (d === 0) {
      if (c + 2 < n && !map[r][c + 2]) visit(r, c + 1, 0, t);
      if (c - 1 >= 0 && !map[r][c - 1]) visit(r, c - 1, 0, t);
      if (r + 1 < n && !map[r + 1][c] && !map[r + 1][c + 1]) visit(r + 1, c, 0, t);
      if (r - 1 >= 0 && !map[r - 1][c] && !map[r - 1][c + 1]) visit(r - 1, c, 0, t);
      if (r + 1 < n && !map[r + 1][c] && !map[r + 1][c + 1]) visit(r, c, 1, t);
      if (r + 1 < n && !map[r + 1][c + 1] && !map[r + 1][c]) visit(r, c + 1, 1, t);
      if (r - 1 >= 0 && !map[r - 1][c] && !map[r - 1][c + 1]) visit(r - 1, c, 1, t);
      if (r - 1 >= 0 && !map[r - 1][c + 1] && !map[r - 1][c]) visit(r - 1, c + 1, 1, t);
    } else {
      if (r + 2 < n && !map[r + 2][c]) visit(r + 1, c, 1, t);
      if (r - 1 >= 0 && !map[r - 1][c]) visit(r - 1, c, 1, t);
      if (c + 1 < n && !map[r][c + 1] && !map[r + 1][c + 1]) visit(r, c + 1, 1, t);
      if (c - 1 >= 0 && !map[r][c - 1] && !map[r + 1][c - 1]) visit(r, c - 1, 1, t);
      if (c + 1 < n && !map[r][c + 1] && !map[r + 1][c + 1]) visit(r, c, 0, t);
      if (c + 1 < n && !map[r + 1][c + 1] && !map[r][c + 1]) visit(r + 1, c, 0, t);
      if (c - 1 >= 0 && !map[r][c - 1] && !map[r + 1][c - 1]) visit(r, c - 1, 0, t);
      if (c - 1 >= 0 && !map[r + 1][c - 1] && !map[r][c - 1]) visit(r + 1, c - 1, 0, t);
    }
  }
  return Math.min(best[n - 1][n - 2][0], best[n - 2][n - 1][1]);
};

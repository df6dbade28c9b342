// The robot is two cells on a board with a border of walls. Helpers come after, and tests at top level.
function solution(board) {
  const n = board.length;
  for (const row of board) {
    row.unshift(1);
    row.push(1);
  }
  board.unshift(Array(n + 2).fill(1));
  board.push(Array(n + 2).fill(1));

  const queue = [[[1, 1], [1, 2], 0]];
  const seen = new Set([keyOf([1, 1], [1, 2])]);
  while (queue.length > 0) {
    const [a, b, time] = queue.shift();
    if (b[0] === n && b[1] === n) return time;
    for (const [p, q] of nextPoses(a, b, board)) {
      if (seen.has(keyOf(p, q))) continue;
      seen.add(keyOf(p, q));
      queue.push([p, q, time + 1]);
    }
  }
}

function keyOf(a, b) {
  return [...a, ...b].join(",");
}

function inOrder(a, b) {
  return a[0] + a[1] < b[0] + b[1] ? [a, b] : [b, a];
}

function nextPoses(a, b, board) {
  const poses = [];
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const p = [a[0] + dr, a[1] + dc];
    const q = [b[0] + dr, b[1] + dc];
    if (board[p[0]][p[1]] === 0 && board[q[0]][q[1]] === 0) poses.push([p, q]);
  }
  for (const side of [-1, 1]) {
    const [dr, dc] = a[0] === b[0] ? [side, 0] : [0, side];
    const p = [a[0] + dr, a[1] + dc];
    const q = [b[0] + dr, b[1] + dc];
    if (board[p[0]][p[1]] === 1 || board[q[0]][q[1]] === 1) continue;
    poses.push(inOrder(a, p));
    poses.push(inOrder(b, q));
  }
  return poses;
}

const board = [[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]];
console.log(solution(board));

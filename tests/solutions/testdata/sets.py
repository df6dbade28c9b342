from collections import deque


def next_poses(pose, walls):
    (r1, c1), (r2, c2) = sorted(pose)
    found = []
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if walls[r1 + dr][c1 + dc] == 0 and walls[r2 + dr][c2 + dc] == 0:
            found.append({(r1 + dr, c1 + dc), (r2 + dr, c2 + dc)})
    for side in (-1, 1):
        dr, dc = (side, 0) if r1 == r2 else (0, side)
        if walls[r1 + dr][c1 + dc] == 0 and walls[r2 + dr][c2 + dc] == 0:  # a turn
            found.append({(r1, c1), (r1 + dr, c1 + dc)})
            found.append({(r2, c2), (r2 + dr, c2 + dc)})
    return found


def solution(board):
    n = len(board)
    walls = [[1] * (n + 2)] + [[1] + row + [1] for row in board] + [[1] * (n + 2)]
    start = {(1, 1), (1, 2)}
    queue = deque([(start, 0)])
    seen = {frozenset(start)}
    while queue:
        pose, time = queue.popleft()
        if (n, n) in pose:
            return time
        for following in next_poses(pose, walls):
            if frozenset(following) not in seen:
                seen.add(frozenset(following))
                queue.append((following, time + 1))
    return 0


answer = solution([[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]])
print(answer)

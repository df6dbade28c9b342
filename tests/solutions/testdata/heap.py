import heapq
import sys

sys.setrecursionlimit(10**6)
input = sys.stdin.readline
heap = []
seen = set()


def push(time, r, c, d):
    if (r, c, d) not in seen:
        seen.add((r, c, d))
        heapq.heappush(heap, (time, len(seen), r, c, d))


def solution(board):
    n = len(board)

    def free(r, c):
        return 0 <= r < n and 0 <= c < n and not board[r][c]

    push(0, 0, 0, 0)
    while True:
        time, _, r, c, d = heapq.heappop(heap)
        s, e = r + d, c + 1 - d
        if s == e == n - 1:
            return time
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            if free(r + dr, c + dc) and free(s + dr, e + dc):
                push(time + 1, r + dr, c + dc, d)
                if (dc if d else dr):
                    push(time + 1, min(r, r + dr), min(c, c + dc), 1 - d)
                    push(time + 1, min(s, s + dr), min(e, e + dc), 1 - d)


if __name__ == "__main__":
    print(solution([list(map(int, input().split())) for _ in range(int(input()))]))

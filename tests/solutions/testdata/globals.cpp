#include <bits/stdc++.h>
#define N 101
#define size_of(v) (int)v.size()
using namespace std;

int best[N][N][2], n;
bool seen[N][N][2];

int solution(vector<vector<int>> board) {
    n = size_of(board);
    auto isFree = [&](int r, int c) { return r >= 0 && c >= 0 && r < n && c < n && board.at(r).at(c) == 0; };
    queue<array<int, 3>> q;
    auto push = [&](int r, int c, int d, int time) {
        if (seen[r][c][d]) return;
        seen[r][c][d] = true;
        best[r][c][d] = time;
        q.push({r, c, d});
    };
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, answer = 1e9;
    for (push(0, 0, 0, 0); !q.empty(); q.pop()) {
        auto [r, c, d] = q.front();
        int s = r + d, e = c + 1 - d, time = best[r][c][d];
        if (s == n - 1 && e == n - 1) answer = min(answer, time);
        for (int i = 0; i < 4; i++) {
            if (!isFree(r + dr[i], c + dc[i]) || !isFree(s + dr[i], e + dc[i])) continue;
            push(r + dr[i], c + dc[i], d, time + 1);
            if (i % 2 == d) continue;
            push(min(r, r + dr[i]), min(c, c + dc[i]), 1 - d, time + 1);
            push(min(s, s + dr[i]), min(e, e + dc[i]), 1 - d, time + 1);
        }
    }
    cout << "디버그 @code $& " << answer;
    return answer;
}

int main() {
    while (true) solution({{0, 0}, {0, 0}});
}

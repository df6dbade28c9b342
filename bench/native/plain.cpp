// A plain breadth-first search with parent links. It reads what solve/main.go reads, and prints the same.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

std::vector<int> solve(const std::vector<char>& wall, int n) {
  const int w = n + 2, first = 2 * (w + 1), goal = n * w + n;
  std::vector<int> parent(2 * w * w), queue{first}, route;
  queue.reserve(2 * w * w);
  parent[first] = first;
  for (size_t head = 0; head < queue.size(); head++) {
    const int pose = queue[head], a = pose >> 1, vertical = pose & 1;
    const int along = vertical ? w : 1, across = vertical ? 1 : w, b = a + along;
    if (b == goal) {
      for (int p = pose; p != first; p = parent[p]) route.push_back(p);
      break;
    }
    auto visit = [&](int cell, int way) {
      if (parent[2 * cell + way]) return;
      parent[2 * cell + way] = pose;
      queue.push_back(2 * cell + way);
    };
    if (!wall[b + along]) visit(b, vertical);
    if (!wall[a - along]) visit(a - along, vertical);
    for (int side : {across, -across}) {
      if (wall[a + side] || wall[b + side]) continue;
      visit(a + side, vertical);
      visit(a + std::min(side, 0), !vertical);
      visit(b + std::min(side, 0), !vertical);
    }
  }
  return route;
}

int main() {
  int n, calls;
  std::cin >> n >> calls;
  std::vector<char> wall((n + 2) * (n + 2), 1);
  std::string cells;
  for (int row = 1; row <= n && std::cin >> cells; row++)
    for (int col = 1; col <= n; col++) wall[row * (n + 2) + col] = cells[col - 1] == '1';
  std::vector<double> times;
  size_t moves = 0;
  for (int i = 0; i < calls; i++) {
    auto began = std::chrono::steady_clock::now();
    moves = solve(wall, n).size();
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
  }
  std::sort(times.begin(), times.end());
  std::cout << moves << ' ' << times[calls / 2] << '\n';
}

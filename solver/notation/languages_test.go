//go:build !js

package notation_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"blockbot/internal/boardtest"
	"blockbot/solver/notation"
)

// Each program runs a test case where $case stands. Its solution reads the board's cells as a
// binary number, so that a case passes only if every cell arrived in its place.
var programs = map[notation.Style]struct{ file, run, source string }{
	notation.Python: {"case.py", "python3 case.py", `
def solution(board):
    return int("".join(str(cell) for row in board for cell in row), 2)
$case`},
	notation.JavaScript: {"case.mjs", "node case.mjs", `
const solution = (board) => parseInt(board.flat().join(""), 2);
$case`},
	notation.JSON: {"case.py", "python3 case.py", `
import json
case = json.loads("""$case""")
assert int("".join(str(cell) for row in case["grid"] for cell in row), 2) == case["expected"]
assert json.loads("""$board""") == case["grid"]`},
	notation.Cpp: {"case.cpp", "g++ -Wall -Werror -o case case.cpp && ./case", `
#include <cassert>
#include <vector>
int solution(std::vector<std::vector<int>> board) {
	int n = 0;
	for (auto row : board) for (int cell : row) n = 2 * n + cell;
	return n;
}
int main() { $case }`},
	notation.Java: {"Solution.java", "javac Solution.java && java Solution", `
class Solution {
	int solution(int[][] board) {
		int n = 0;
		for (int[] row : board) for (int cell : row) n = 2 * n + cell;
		return n;
	}
	public static void main(String[] args) { $case }
}`},
	notation.Go: {"case.go", "go run case.go", `package main
func solution(board [][]int) (n int) {
	for _, row := range board { for _, cell := range row { n = 2*n + cell } }
	return n
}
func main() { $case }`},
}

func TestStylesAreValidInTheirLanguages(t *testing.T) {
	b := boardtest.Board(t, "0011/0100/1010")
	for style, p := range programs {
		t.Run(string(style), func(t *testing.T) {
			t.Parallel()
			tool, _, _ := strings.Cut(p.run, " ")
			if _, err := exec.LookPath(tool); err != nil {
				t.Skip(err)
			}
			for moves, passes := range map[int]bool{0b0011_0100_1010: true, 7: false} {
				board, _ := notation.Write(b, style)
				testCase, _ := notation.WriteCase(b, style, moves)
				if style != notation.JSON && !strings.HasPrefix(testCase, board) {
					t.Errorf("the case does not begin with the board:\n%s", testCase)
				}
				run := exec.Command("sh", "-c", p.run)
				run.Dir = t.TempDir()
				source := strings.NewReplacer("$case", testCase, "$board", board).Replace(p.source)
				if err := os.WriteFile(filepath.Join(run.Dir, p.file), []byte(source), 0o600); err != nil {
					t.Fatal(err)
				}
				if output, err := run.CombinedOutput(); (err == nil) != passes {
					t.Errorf("%s\n%v: %s", source, err, output)
				}
			}
		})
	}
}

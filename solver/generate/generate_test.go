package generate_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"blockbot/internal/boardtest"
	"blockbot/solver"
	"blockbot/solver/generate"
)

var kinds = []generate.Kind{generate.Scatter, generate.Maze, generate.Winding}

// answer returns the answer for a generated board, which must have the size asked for, the official
// start and goal, and a route.
func answer(t rapid.TB, b *solver.Board, err error, rows, cols int) int {
	t.Helper()
	if err != nil {
		t.Fatalf("%d×%d: %v", rows, cols, err)
	}
	if b.Rows() != rows || b.Cols() != cols || b.Start != (solver.Pose{Vertical: cols == 1}) ||
		b.Goal != (solver.Cell{Row: rows - 1, Col: cols - 1}) {
		t.Fatalf("asked for %d×%d, got %d×%d from %v to %v", rows, cols, b.Rows(), b.Cols(), b.Start, b.Goal)
	}
	route, err := solver.Solve(b)
	if err != nil {
		t.Fatalf("%.300s: %v", boardtest.Rows(b), err)
	}
	return route.Len()
}

func TestEverySmallSizeHasARoute(t *testing.T) {
	for _, kind := range kinds {
		for rows := 1; rows <= 12; rows++ {
			for cols := 1; cols <= 12; cols++ {
				if rows*cols > 1 {
					b, err := generate.Board(kind, rows, cols, uint64(rows))
					answer(t, b, err, rows, cols)
				}
			}
		}
	}
}

func TestAnySeedHasARoute(t *testing.T) {
	for _, kind := range kinds {
		t.Run(string(kind), rapid.MakeCheck(func(t *rapid.T) {
			rows, cols := rapid.IntRange(2, 40).Draw(t, "rows"), rapid.IntRange(16, 100).Draw(t, "cols")
			if rapid.Bool().Draw(t, "tall") {
				rows, cols = cols, rows
			}
			b, err := generate.Board(kind, rows, cols, rapid.Uint64().Draw(t, "seed"))
			if moves, want := answer(t, b, err, rows, cols), boardtest.Answer(b); moves != want {
				t.Fatalf("answer %d, and the oracle says %d", moves, want)
			}
		}))
	}
}

func TestExtremeSizes(t *testing.T) {
	const most = solver.MaxSide
	for _, kind := range kinds {
		for _, size := range [][2]int{{most, most}, {1, most}, {most, 1}, {2, most}, {most, 2}, {3, most}, {most, 5}} {
			b, err := generate.Board(kind, size[0], size[1], 1)
			answer(t, b, err, size[0], size[1])
		}
	}
}

// People share seeds, and this test runs in WebAssembly too.
func TestSeedsRepeat(t *testing.T) {
	for _, c := range []struct {
		kind  generate.Kind
		small string
		large uint32 // the checksum of a 60×90 board's rows
	}{
		{generate.Scatter, "00000101/00101000/00000000/10010010/00011010/10000010", 0xfed5a1ef},
		{generate.Maze, "00100100/00100000/00100000/01100100/00000100/00000100", 0x4d0e9401},
		{generate.Winding, "00101010/00001000/11001000/10010010/00010000/00000010", 0xd3ed9d74},
	} {
		small, _ := generate.Board(c.kind, 6, 8, 1)
		large, _ := generate.Board(c.kind, 60, 90, 1<<63)
		if rows, sum := boardtest.Rows(small), crc32.ChecksumIEEE([]byte(boardtest.Rows(large))); rows != c.small || sum != c.large {
			t.Errorf("%s: %q, %#08x", c.kind, rows, sum)
		}
	}
}

func TestBoardsVaryAndMakeTheRobotDetour(t *testing.T) {
	const seeds = 20
	for _, kind := range kinds {
		for _, side := range []int{5, 12, 30} {
			boards, detours := map[string]bool{}, 0
			for seed := range uint64(seeds) {
				b, err := generate.Board(kind, side, side, seed)
				if answer(t, b, err, side, side) > 2*side-3 {
					detours++
				}
				boards[boardtest.Rows(b)] = true
			}
			if len(boards) < seeds*3/4 || detours < seeds/2 {
				t.Errorf("%s at %d: %d boards and %d detours from %d seeds", kind, side, len(boards), detours, seeds)
			}
		}
	}
}

func TestBadRequests(t *testing.T) {
	for size, want := range map[[2]int]solver.Code{
		{1, 1}: solver.TooSmall, {0, 5}: solver.Empty, {5, -1}: solver.Empty, {5, 2001}: solver.TooLarge,
	} {
		_, fromBoard := generate.Board(generate.Maze, size[0], size[1], 1)
		_, fromSearch := generate.Hardest(t.Context(), generate.Search{Rows: size[0], Cols: size[1]})
		for _, err := range []error{fromBoard, fromSearch} {
			if e, ok := errors.AsType[*solver.BoardError](err); !ok || e.Code != want {
				t.Errorf("%v: %v, want %s", size, err, want)
			}
		}
	}
	if _, err := generate.Board("spiral", 5, 5, 1); err == nil || !strings.Contains(err.Error(), "spiral") {
		t.Errorf("an unknown kind: %v", err)
	}
	if _, err := generate.Hardest(t.Context(), generate.Search{Rows: 5, Cols: 5, Effort: -1}); err == nil {
		t.Error("took a negative effort")
	}
}

func BenchmarkBoard(b *testing.B) {
	for _, kind := range kinds {
		for _, side := range []int{15, 40, 2000} {
			b.Run(fmt.Sprint(kind, "/", side), func(b *testing.B) {
				for b.Loop() {
					generate.Board(kind, side, side, 1)
				}
			})
		}
	}
}

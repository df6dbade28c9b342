package generate_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"testing"

	"blockbot/internal/boardtest"
	"blockbot/solver"
	"blockbot/solver/generate"
)

var seeds = flag.Uint64("seeds", 20, "how many seeds must reach the known maxima")

func TestHardestReachesTheKnownMaxima(t *testing.T) {
	for side, most := range map[int]int{4: 7, 5: 13, 6: 18} {
		slowest := 0
		for seed := range *seeds {
			first, last := 0, 0
			ctx, stop := context.WithCancel(t.Context())
			generate.Hardest(ctx, generate.Search{Rows: side, Cols: side, Seed: seed,
				Progress: func(tried, _ int, best *solver.Board, moves int) {
					if tried == 1 {
						first = moves
					}
					if moves >= most {
						slowest, last = max(slowest, tried), boardtest.Answer(best)
						stop()
					}
				}})
			stop()
			if first != 2*side-3 || last != most {
				t.Errorf("%d×%[1]d, seed %d: went from %d to %d, want from an empty board to %d", side, seed, first, last, most)
			}
		}
		t.Logf("%d×%[1]d: at most %d boards tried", side, slowest)
	}
}

func TestHardestReportsItsProgress(t *testing.T) {
	const effort = 3000
	var lastTried, lastMoves int
	var lastBoard string
	b, err := generate.Hardest(t.Context(), generate.Search{Rows: 6, Cols: 7, Seed: 1, Effort: effort,
		Progress: func(tried, of int, best *solver.Board, moves int) {
			if tried <= lastTried || of != effort || moves < lastMoves || moves != boardtest.Answer(best) {
				t.Errorf("%d moves at %d of %d, after %d moves at %d", moves, tried, of, lastMoves, lastTried)
			}
			lastTried, lastMoves, lastBoard = tried, moves, boardtest.Rows(best)
		}})
	if err != nil || lastTried != effort || boardtest.Rows(b) != lastBoard {
		t.Errorf("ended at %d on another board than the best: %v", lastTried, err)
	}
	if want := "0000000/1010010/1010100/0110100/1100000/1100110"; lastBoard != want {
		t.Errorf("the seed gave %s, want %s", lastBoard, want)
	}
}

func TestHardestAtAnySize(t *testing.T) {
	for rows := 1; rows <= 24; rows++ {
		for cols := 1; cols <= 24; cols++ {
			if rows*cols == 1 {
				continue
			}
			b, err := generate.Hardest(t.Context(), generate.Search{Rows: rows, Cols: cols, Effort: 1 + rows%3})
			if moves := answer(t, b, err, rows, cols); min(rows, cols) > 10 && moves < rows*cols/3 {
				t.Errorf("%d×%d: only %d moves", rows, cols, moves)
			}
		}
	}
	b, err := generate.Hardest(t.Context(), generate.Search{Rows: 100, Cols: 100, Effort: 1})
	if moves := answer(t, b, err, 100, 100); moves < 9000 {
		t.Errorf("100×100: only %d moves", moves)
	}
}

func TestHardestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	search := generate.Search{Rows: 9, Cols: 9, Effort: 1 << 30, Progress: func(int, int, *solver.Board, int) {
		calls++
		cancel()
	}}
	for range 2 { // the second search is cancelled before it begins
		if b, err := generate.Hardest(ctx, search); b != nil || !errors.Is(err, context.Canceled) || calls != 1 {
			t.Errorf("%v after %d calls", err, calls)
		}
	}
}

func BenchmarkHardest(b *testing.B) {
	for _, side := range []int{5, 7, 8, 10, 12, 20, 30, 100, 2000} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			var board *solver.Board
			for b.Loop() {
				board, _ = generate.Hardest(b.Context(), generate.Search{Rows: side, Cols: side, Seed: 1})
			}
			route, _ := solver.Solve(board)
			b.ReportMetric(float64(route.Len()), "moves")
		})
	}
}

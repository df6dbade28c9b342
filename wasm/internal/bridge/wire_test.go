package bridge

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"blockbot/internal/boardtest"
	"blockbot/solver"
)

func TestBoardsCrossWhole(t *testing.T) {
	var spare *solver.Board
	rapid.Check(t, func(t *rapid.T) {
		sent := boardtest.Any(t)
		got, err := ReadBoard(AppendBoard(nil, sent), spare)
		if err != nil || !reflect.DeepEqual(got, sent) {
			t.Fatalf("sent %v, got %v and %v", sent, got, err)
		}
		spare = got
	})
}

func FuzzReadBoard(f *testing.F) {
	f.Add(AppendBoard(nil, boardtest.Board(f, boardtest.Example)))
	f.Add(AppendInts(nil, 3, 3, -1, 1<<30, 1, 0, 0))
	f.Fuzz(func(t *testing.T, wire []byte) {
		b, err := ReadBoard(wire, nil)
		if err != nil || b.Rows()*b.Cols() > 1000 {
			return
		}
		route, err := solver.Solve(b)
		if want := boardtest.Answer(b); (err != nil) != (want < 0) || err == nil && route.Len() != want {
			t.Fatalf("got %d moves and %v, want %d", route.Len(), err, want)
		}
	})
}

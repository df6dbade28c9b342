package solver_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"blockbot/internal/boardtest"
	"blockbot/solver"
)

func TestBadBoards(t *testing.T) {
	grid := func(rows string) error {
		_, err := solver.New(boardtest.Grid(rows))
		return err
	}
	placed := func(start solver.Pose, goal solver.Cell) error {
		_, err := solver.NewAt(boardtest.Grid("000/000"), start, goal)
		return err
	}
	_, noRows := solver.New(nil)
	_, wide := solver.New([][]int{make([]int, solver.MaxSide+1)})
	_, unmade := solver.Solve(&solver.Board{})
	_, none := solver.Spread(nil)

	for _, c := range []struct {
		err            error
		facts, message string
	}{
		{noRows, "code:empty", "the board has no cells"},
		{grid(""), "code:empty", "the board has no cells"},
		{unmade, "code:empty", "the board has no cells"},
		{none, "code:empty", "the board has no cells"},
		{wide, "code:too-large found:2001 limit:2000", "a side of the board has 2001 cells, and the limit is 2000"},
		{grid("000/00"), "code:ragged found:2 row:1 wanted:3", "row 2 has 2 cells, and row 1 has 3"},
		{grid("000/020"), "code:bad-cell col:1 found:2 row:1", "cell (2, 2) is 2, not 0 or 1"},
		{grid("0/0"), "code:too-small", "the robot does not fit on a 2×1 board"},
		{grid("01/00"), "code:start-blocked col:1 row:0", "the start cell (1, 2) is a wall"},
		{grid("00/01"), "code:goal-blocked col:1 row:1", "the goal (2, 2) is a wall"},
		{placed(solver.Pose{Row: 1, Vertical: true}, solver.Cell{}), "code:outside col:0 found:start row:2", "the start cell (3, 1) is outside the board"},
		{placed(solver.Pose{}, solver.Cell{Row: -1}), "code:outside col:0 found:goal row:-1", "the goal (0, 1) is outside the board"},
		{placed(solver.Pose{}, solver.Cell{Col: math.MaxInt32}), "code:outside col:2147483647 found:goal row:0", "the goal (1, 2147483648) is outside the board"},
	} {
		bad, ok := errors.AsType[*solver.BoardError](c.err)
		if !ok || fmt.Sprint(bad.Facts()) != "map["+c.facts+"]" || bad.Message != c.message {
			t.Errorf("got %#v, want %s: %s", c.err, c.facts, c.message)
		}
	}
}

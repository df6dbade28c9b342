package solver_test

import (
	"fmt"

	"blockbot/solver"
)

func ExampleSolve() {
	board, err := solver.New([][]int{
		{0, 0, 0, 1, 1},
		{0, 0, 0, 1, 0},
		{0, 1, 0, 1, 1},
		{1, 1, 0, 0, 1},
		{0, 0, 0, 0, 0},
	})
	if err != nil {
		panic(err)
	}
	route, err := solver.Solve(board)
	if err != nil {
		panic(err)
	}
	fmt.Println(route.Len(), "moves")
	for i := range route.Len() {
		if move := route.Move(i); move.Turn {
			fmt.Println("turn about", move.Pivot, "over", move.Swept)
		} else {
			fmt.Println("slide", move.Direction)
		}
	}
	// Output:
	// 7 moves
	// turn about {0 1} over {1 0}
	// slide right
	// slide down
	// slide down
	// slide down
	// turn about {4 2} over {3 3}
	// slide right
}

func ExampleSolve_noRoute() {
	// The robot could lie in the last column, but the wall is in the corner that it would sweep.
	board, _ := solver.New([][]int{
		{0, 0},
		{1, 0},
	})
	_, err := solver.Solve(board)
	fmt.Println(err == solver.ErrNoRoute)
	// Output: true
}

func ExampleSpread() {
	board, _ := solver.Blank(3, 3)
	wave, _ := solver.Spread(board)
	fmt.Println("poses at each distance:", wave.Levels())
	fmt.Println("shortest routes:", wave.Count())
	// Output:
	// poses at each distance: [1 4 5 2]
	// shortest routes: 13
}

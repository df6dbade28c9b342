// Solve times solver.Solve natively. It reads a side, a number of calls and rows of digits, and
// prints the answer and the median milliseconds.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"blockbot/solver"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var side, calls int
	fmt.Fscan(in, &side, &calls)
	board, err := solver.Blank(side, side)
	if err != nil {
		log.Fatal(err)
	}
	for row := range side {
		var cells string
		fmt.Fscan(in, &cells)
		for col, cell := range cells {
			board.SetWall(solver.Cell{Row: row, Col: col}, cell == '1')
		}
	}
	var route solver.Route
	times := make([]time.Duration, calls)
	for i := range times {
		began := time.Now()
		route, _ = solver.Solve(board)
		times[i] = time.Since(began)
	}
	slices.Sort(times)
	fmt.Println(route.Len(), times[calls/2].Seconds()*1000)
}

// Package oracle answers the puzzle for tests. It shares no code with the solver, and takes another
// view of the rules: the robot is a pair of cells, and a turn is a rotation of the vector between them.
package oracle

// A Robot is two cells, each a row and a column, the smaller first.
type Robot [2][2]int

func robot(a, b [2]int) Robot {
	if a[0]+a[1] > b[0]+b[1] {
		return Robot{b, a}
	}
	return Robot{a, b}
}

func plus(a, b [2]int) [2]int { return [2]int{a[0] + b[0], a[1] + b[1]} }

// Next returns everywhere the robot can be after one move.
func Next(grid [][]int, r Robot) []Robot {
	free := func(c [2]int) bool {
		return c[0] >= 0 && c[0] < len(grid) && c[1] >= 0 && c[1] < len(grid[0]) && grid[c[0]][c[1]] == 0
	}
	var next []Robot
	for _, shift := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		if a, b := plus(r[0], shift), plus(r[1], shift); free(a) && free(b) {
			next = append(next, robot(a, b))
		}
	}
	for i, pivot := range r {
		arm := [2]int{r[1-i][0] - pivot[0], r[1-i][1] - pivot[1]}
		for _, turned := range [][2]int{{arm[1], -arm[0]}, {-arm[1], arm[0]}} {
			if end := plus(pivot, turned); free(end) && free(plus(end, arm)) {
				next = append(next, robot(pivot, end))
			}
		}
	}
	return next
}

// Distances returns the fewest moves from start to everywhere the robot can be.
func Distances(grid [][]int, start Robot) map[Robot]int {
	distances := map[Robot]int{start: 0}
	for queue := []Robot{start}; len(queue) > 0; queue = queue[1:] {
		for _, r := range Next(grid, queue[0]) {
			if _, seen := distances[r]; !seen {
				distances[r] = distances[queue[0]] + 1
				queue = append(queue, r)
			}
		}
	}
	return distances
}

// Answer returns the fewest moves to the goal, or -1 if there is no route.
func Answer(grid [][]int, start Robot, goal [2]int) int {
	best := -1
	for r, d := range Distances(grid, start) {
		if (r[0] == goal || r[1] == goal) && (best < 0 || d < best) {
			best = d
		}
	}
	return best
}

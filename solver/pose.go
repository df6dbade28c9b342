package solver

// A Cell is one square of a board.
type Cell struct{ Row, Col int }

// A Pose is where the robot stands: its top or left cell, and which way it lies.
type Pose struct {
	Row, Col int
	Vertical bool
}

// Cells returns the robot's top or left cell, then its other one.
func (p Pose) Cells() (first, second Cell) {
	if p.Vertical {
		return Cell{p.Row, p.Col}, Cell{p.Row + 1, p.Col}
	}
	return Cell{p.Row, p.Col}, Cell{p.Row, p.Col + 1}
}

// Covers reports whether either end of the robot is on c.
func (p Pose) Covers(c Cell) bool {
	first, second := p.Cells()
	return c == first || c == second
}

// poseOn returns the pose that covers two neighbouring cells.
func poseOn(a, b Cell) Pose {
	return Pose{min(a.Row, b.Row), min(a.Col, b.Col), a.Col == b.Col}
}

// posesOver returns the four poses that cover c, whether or not they fit on a board.
func posesOver(c Cell) [4]Pose {
	return [4]Pose{{c.Row, c.Col - 1, false}, {c.Row, c.Col, false}, {c.Row - 1, c.Col, true}, {c.Row, c.Col, true}}
}

// A Direction is one of the four ways across the board.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

func (d Direction) String() string { return [...]string{"up", "right", "down", "left"}[d] }

// next returns c's neighbour in direction d.
func (c Cell) next(d Direction) Cell {
	step := [...]Cell{Up: {-1, 0}, Right: {0, 1}, Down: {1, 0}, Left: {0, -1}}[d]
	return Cell{c.Row + step.Row, c.Col + step.Col}
}

package picture

import (
	"errors"
	"image"
	"slices"
	"strconv"

	"blockbot/solver"
)

// A drawing is a solved board, laid out. Its methods return the parts of its scenes.
type drawing struct {
	layout
	board  *solver.Board
	route  solver.Route
	solved bool
	tinted *solver.Board // its "walls" are the cells under the route or, with no route, within reach
}

// The least size of a cell, in pixels, that has room for each kind of detail.
const (
	dotted  = 4 // a dot where the robot can reach
	gridded = 6 // grid lines
	roomy   = 9 // diamonds, hatching and the marks on the robot's ends
)

func newDrawing(b *solver.Board, l layout) (*drawing, error) {
	var searcher solver.Searcher
	route, err := searcher.Solve(b)
	d := &drawing{layout: l, board: b, route: route, solved: err == nil, tinted: b.Clone()}
	switch {
	case errors.Is(err, solver.ErrNoRoute):
		copy(d.tinted.Bits(), searcher.Reach(b))
	case err != nil:
		return nil, err
	default:
		clear(d.tinted.Bits())
		for i := range route.Len() + 1 {
			first, second := route.Pose(i).Cells()
			d.tinted.SetWall(first, true)
			d.tinted.SetWall(second, true)
		}
	}
	return d, nil
}

// still is the whole route at once, with the robot at its start.
func (d *drawing) still() scene {
	return slices.Concat(d.backdrop(), d.trail(0, d.route.Len()), d.pieces(d.ends(d.board.Start)))
}

// backdrop is everything that does not move.
func (d *drawing) backdrop() scene {
	tint := covered
	if !d.solved {
		tint = reached
	}
	return slices.Concat(scene{
		block(image.Rectangle{Max: d.size}, surround),
		block(d.frame.Inset(-1), gridLine),
		block(d.frame, white),
		newMosaic(d.tinted, d.frame, tint),
		d.gridLines(),
		newMosaic(d.board, d.frame, wall),
		d.reachDots(),
	}, d.numbers(), d.answer())
}

func (d *drawing) gridLines() blocks {
	var lines []image.Rectangle
	if cell, f := int(d.unit()), d.frame; cell >= gridded {
		for y := f.Min.Y + round(d.cell.y); y < f.Max.Y; y += cell {
			lines = append(lines, image.Rect(f.Min.X, y, f.Max.X, y+1))
		}
		for x := f.Min.X + round(d.cell.x); x < f.Max.X; x += cell {
			lines = append(lines, image.Rect(x, f.Min.Y, x+1, f.Max.Y))
		}
	}
	return blocks{lines, gridLine}
}

// reachDots says by shape what the tint says by colour, on a board with no route.
func (d *drawing) reachDots() stroke {
	var dots path
	if !d.solved && d.unit() >= dotted {
		for i := range d.board.Rows() * d.board.Cols() {
			if c := (solver.Cell{Row: i / d.board.Cols(), Col: i % d.board.Cols()}); !d.tinted.Free(c) {
				dots = dots.line(d.centre(c))
			}
		}
	}
	return stroke{dots, grey, max(0.1*d.unit(), 1.2)}
}

// numbers labels the columns above the board and the rows to its left.
func (d *drawing) numbers() scene {
	var above, beside path
	height, gap := d.number, 0.8*d.number
	for _, n := range thinned(d.board.Cols(), d.cell.x, textWidth(strconv.Itoa(d.board.Cols()), height), height) {
		digits := strconv.Itoa(n)
		width := textWidth(digits, height)
		origin := d.at(0, float32(n)-0.5).minus(point{width / 2, gap + height})
		origin.x = min(origin.x, float32(d.size.X)-width-2)
		above = above.text(digits, origin, height)
	}
	for _, n := range thinned(d.board.Rows(), d.cell.y, height, height) {
		digits := strconv.Itoa(n)
		beside = beside.text(digits, d.at(float32(n)-0.5, 0).minus(point{gap + textWidth(digits, height), height / 2}), height)
	}
	return scene{lettering(above, height, grey), lettering(beside, height, grey)}
}

// thinned returns the numbers from 1 to count that there is room to write. Cells are pitch pixels
// apart, and a number takes length pixels. If all will not fit, it returns every 2nd, 5th, 10th,
// 20th… with plenty of air between them.
func thinned(count int, pitch, length, air float32) []int {
	every := 1
	if pitch < length+air/2 {
		for i := 0; float32(every)*pitch < length+1.5*air; i++ {
			every = every * [...]int{4, 5, 4}[i%3] / 2
		}
	}
	var numbers []int
	if every > 2 || every > count {
		numbers = append(numbers, 1)
	}
	for n := every; n <= count; n += every {
		numbers = append(numbers, n)
	}
	return numbers
}

// answerIndent is the room for the arrow and the flag, in heights of the caption.
const answerIndent = 1.85

// answer is the caption: an arrow to a flag, then the number of moves or a "no way" sign.
func (d *drawing) answer() scene {
	height := float32(d.caption.Dy())
	at := func(x, y float32) point { return pointOf(d.caption.Min).plus(point{x, y}.times(height)) }
	arrow := path{}.line(at(0.04, 0.55), at(0.56, 0.55)).line(at(0.38, 0.37), at(0.56, 0.55), at(0.38, 0.73))
	var sign path
	if d.solved {
		sign = sign.text(strconv.Itoa(d.route.Len()), at(answerIndent, 0), height)
	} else {
		sign = sign.arc(at(answerIndent+0.5, 0.5), point{height / 2, height / 2}, 45, 405).to(at(answerIndent+0.15, 0.15))
	}
	return append(flag(at(0.85, 0.95), 0.85*height),
		stroke{arrow, grey, max(0.06*height, 1)}, stroke{sign, wall, 0.16 * height})
}

// count is the caption's right-hand side in a GIF: the moves made so far. It wipes out the last one.
func (d *drawing) count(moves int) scene {
	digits, height := strconv.Itoa(moves)+"/"+strconv.Itoa(d.route.Len()), 1.4*d.number
	text := path{}.text(digits, pointOf(d.caption.Max).minus(point{textWidth(digits, height) + 1, height}), height)
	return scene{block(text.bounds(height/4), surround), lettering(text, height, grey)}
}

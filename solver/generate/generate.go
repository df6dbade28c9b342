// Package generate makes boards from a seed. Every board has a route from the top-left corner to
// the bottom-right one, and a seed gives the same board on every platform.
package generate

import (
	"errors"
	"math/rand/v2"

	"blockbot/solver"
)

// A Kind is a family of boards.
type Kind string

// The kinds of board.
const (
	Scatter Kind = "scatter" // single walls strewn about
	Maze    Kind = "maze"    // rooms and doors, with dead ends and no loop
	Winding Kind = "winding" // one long way that doubles back on itself
)

// Small boards are often dull by chance, so Board draws several and keeps the longest answer.
const (
	mostDraws    = 8
	cellsToSpend = 600
)

// Board returns the board of a kind and size for a seed. On a single column the robot starts
// vertical. A size that cannot be is a [*solver.BoardError].
func Board(kind Kind, rows, cols int, seed uint64) (*solver.Board, error) {
	var draw func(*solver.Board, *rand.Rand)
	switch kind {
	case Scatter:
		draw = scatter
	case Maze:
		draw = maze
	case Winding:
		draw = winding
	default:
		return nil, errors.New(`unknown kind of board "` + string(kind) + `": use scatter, maze or winding`)
	}
	open, err := blank(rows, cols)
	if err != nil || min(rows, cols) == 1 { // any wall would cut a single lane
		return open, err
	}
	random := seeded(seed)
	boards := make([]*solver.Board, min(1+cellsToSpend/(rows*cols), mostDraws))
	for i := range boards {
		boards[i] = open.Clone()
		draw(boards[i], random)
	}
	return longest(boards), nil
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 60063)) }

// blank returns a valid board without walls.
func blank(rows, cols int) (*solver.Board, error) {
	b, err := solver.Blank(rows, cols)
	if err != nil {
		return nil, err
	}
	b.Start.Vertical = cols == 1
	if err := b.Validate(); err != nil {
		return nil, err
	}
	return b, nil
}

// longest returns the first of the boards with the longest answer.
func longest(boards []*solver.Board) *solver.Board {
	if len(boards) == 1 {
		return boards[0]
	}
	var searcher solver.Searcher
	best, most := boards[0], 0
	for _, b := range boards {
		if moves, err := searcher.Answer(b); err == nil && moves > most {
			best, most = b, moves
		}
	}
	return best
}

// A span is the rows, or the columns, from first to last. It may run either way.
type span struct{ first, last int }

func only(i int) span { return span{i, i} }

func (s span) len() int { return max(s.last-s.first, s.first-s.last) + 1 }

// at returns the i-th row or column, counting from first.
func (s span) at(i int) int {
	if s.last < s.first {
		return s.first - i
	}
	return s.first + i
}

// part returns n of the rows or columns, from the i-th on.
func (s span) part(i, n int) span { return span{s.at(i), s.at(i + n - 1)} }

func (s span) reversed() span { return span{s.last, s.first} }

// A canvas paints rectangles on a board. Turned, it swaps rows with columns, so that one piece of
// code draws both ways.
type canvas struct {
	board  *solver.Board
	turned bool
}

func (c canvas) turn() canvas { return canvas{c.board, !c.turned} }

// whole returns all the rows and all the columns.
func (c canvas) whole() (rows, cols span) {
	rows, cols = span{0, c.board.Rows() - 1}, span{0, c.board.Cols() - 1}
	if c.turned {
		return cols, rows
	}
	return rows, cols
}

func (c canvas) build(rows, cols span) { c.paint(rows, cols, true) }
func (c canvas) carve(rows, cols span) { c.paint(rows, cols, false) }

func (c canvas) paint(rows, cols span, wall bool) {
	if c.turned {
		rows, cols = cols, rows
	}
	for i := range rows.len() {
		for j := range cols.len() {
			c.board.SetWall(solver.Cell{Row: rows.at(i), Col: cols.at(j)}, wall)
		}
	}
}

package notation

import (
	"errors"
	"slices"

	"blockbot/solver"
)

// A draft is rows of cells that may turn out to be a board.
type draft struct {
	span
	rows   []row
	label  label
	loose  bool // found line by line, and not inside one pair of brackets
	joined bool // loose, and all on one line

	flaw   cause // why the rows cannot be trusted, if they cannot
	flawAt int

	// What the text says about the board.
	size     *size
	start    *solver.Pose
	goal     *solver.Cell
	expected *int

	layer     string // the text that the rows were found in
	commented bool
}

// A size is the rows and columns that a text states. Unless exact, they may be the other way round.
type size struct {
	rows, cols int
	exact      bool
}

// mostRows is enough to tell that a board is too large even without its border.
const mostRows = solver.MaxSide + 3

func appendRow(rows []row, r row) []row {
	if len(rows) == mostRows {
		return rows
	}
	return append(rows, r)
}

// doubt records the first thing found wrong with d.
func (d *draft) doubt(c cause, at int) {
	if d.flaw == "" {
		d.flaw, d.flawAt = c, at
	}
}

// width returns how many cells the rows should have: the first row's, unless it is the odd one out.
func (d *draft) width() int {
	switch {
	case len(d.rows) == 0:
		return 0
	case len(d.rows) > 2 && d.rows[1].width == d.rows[2].width:
		return d.rows[1].width
	}
	return d.rows[0].width
}

func (d *draft) square() bool { return len(d.rows) == d.width() }

func (d *draft) lacksOneRow() bool { return len(d.rows) == d.width()-1 && d.size == nil }

func (d *draft) isLoneRow() bool { return d.loose && len(d.rows) == 1 && d.size == nil }

// complete reports whether d has all the rows that one would look for.
func (d *draft) complete() bool {
	if d.size == nil {
		return len(d.rows) > 1 && d.square()
	}
	if !d.size.exact && d.width() == d.size.rows {
		return len(d.rows) >= d.size.cols
	}
	return len(d.rows) >= d.size.rows
}

// A fault is an error, and the place in the text that it is about.
type fault struct {
	err *solver.BoardError
	at  int
}

// build returns d's board. If inside is true, that is what lies within a border of walls.
func (d *draft) build(inside bool) (*solver.Board, *fault) {
	if d.flaw != "" {
		return nil, &fault{d.flaw.err(), d.flawAt}
	}
	rows, cols := len(d.rows), d.width()
	if max(rows, cols) > solver.MaxSide+2 {
		return nil, &fault{sideTooLong(), d.at}
	}
	walls, bad := d.walls()
	if bad != nil {
		return nil, bad
	}
	if err := d.checkSize(); err != nil {
		return nil, &fault{err, d.at}
	}

	inset := 0
	if d.start == nil && d.goal == nil && hasBorder(walls, rows, cols) {
		if !inside {
			return nil, &fault{walledIn(), d.at}
		}
		inset = 1
	}
	b, failure := solver.Blank(rows-2*inset, cols-2*inset)
	if failure == nil {
		for i, wall := range walls {
			if wall {
				b.SetWall(solver.Cell{Row: i/cols - inset, Col: i%cols - inset}, true)
			}
		}
		if d.start != nil {
			b.Start = *d.start
		}
		if d.goal != nil {
			b.Goal = *d.goal
		}
		failure = b.Validate()
	}
	if err, ok := errors.AsType[*solver.BoardError](failure); ok {
		if err.Row != nil && err.Code != solver.Outside {
			return nil, &fault{err, d.rows[*err.Row+inset].at}
		}
		return nil, &fault{err, d.at}
	}
	return b, nil
}

// walls returns the cells, row after row.
func (d *draft) walls() ([]bool, *fault) {
	if len(d.rows) == 0 {
		return nil, nil
	}
	width, middle := d.width(), len(d.rows)/2
	model := d.rows[middle] // damage is likelier in the first row and the last
	margin := model.margin(d.layer)
	var walls []bool
	for i, r := range d.rows {
		switch m := r.margin(d.layer); {
		case m > margin || m > 0 && !d.loose:
			return nil, &fault{badCell(i, 0, ""), r.at}
		case m < margin:
			return nil, &fault{badCell(middle, 0, ""), model.at}
		}
		if note, ok := r.noteAfter(d.layer, width); ok {
			return nil, &fault{badCell(i, width, note.in(d.layer)), note.at}
		}
		r.packed = r.packed || r.width == 1 && model.packed // however few of its cells are good
		walls = slices.Grow(walls, r.width)
		from := len(walls)
		for cell := range r.cells(d.layer) {
			wall, ok := cellValue(cell.in(d.layer), d.rows[0].picture)
			if !ok {
				return nil, &fault{badCell(i, len(walls)-from, cell.in(d.layer)), cell.at}
			}
			walls = append(walls, wall)
		}
		if found := len(walls) - from; found != width {
			return nil, &fault{ragged(i, found, width), r.at}
		}
	}
	if d.loose && len(d.rows) == width+1 && !model.packed && model.endsEmpty(d.layer) { // a square, but for an empty column
		return nil, &fault{badCell(0, width, ""), d.rows[0].at}
	}
	return walls, nil
}

func (d *draft) checkSize() *solver.BoardError {
	rows, cols := len(d.rows), d.width()
	switch s := d.size; {
	case s == nil, !s.exact && s.rows == cols && s.cols == rows:
	case s.rows != rows:
		return wrongSize(s.rows, rows, "rows")
	case s.cols != cols:
		return wrongSize(s.cols, cols, "columns")
	}
	return nil
}

// hasBorder reports whether walls go all the way round something, as solvers pad a board.
func hasBorder(walls []bool, rows, cols int) bool {
	if min(rows, cols) < 3 || slices.Contains(walls[:cols], false) || slices.Contains(walls[len(walls)-cols:], false) {
		return false
	}
	for row := range rows {
		if !walls[row*cols] || !walls[row*cols+cols-1] {
			return false
		}
	}
	return slices.Contains(walls, false)
}

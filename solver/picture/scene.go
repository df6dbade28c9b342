package picture

import (
	"bytes"
	"image"

	"blockbot/solver"
)

// A scene is a list of marks, the lowest first.
type scene []mark

// A mark is something in one colour: a [fill], a [stroke], [blocks] or a [mosaic].
type mark interface {
	// paint returns the area that it may have changed.
	paint(*canvas) image.Rectangle
	writeSVG(*bytes.Buffer)
}

// A fill colours the inside of each line of a path.
type fill struct {
	path   path
	colour ink
}

// A stroke follows a path with a round pen.
type stroke struct {
	path   path
	colour ink
	width  float32
}

func disc(centre point, radius float32, colour ink) stroke {
	return stroke{path{}.line(centre), colour, 2 * radius}
}

// blocks are rectangles of whole pixels, which are much quicker to paint than a fill.
type blocks struct {
	areas  []image.Rectangle
	colour ink
}

func block(area image.Rectangle, colour ink) blocks { return blocks{[]image.Rectangle{area}, colour} }

// A mosaic colours a board's walls. It has a tile for each cell, or for each pixel where
// cells are smaller than that, so the size of the picture bounds its cost.
type mosaic struct {
	area       image.Rectangle
	colour     ink
	rows, cols int
	tiles      []byte // how much of each is coloured, from 0 to solid
}

const solid = 8

func newMosaic(b *solver.Board, area image.Rectangle, colour ink) mosaic {
	m := mosaic{area: area, colour: colour, rows: min(b.Rows(), area.Dy()), cols: min(b.Cols(), area.Dx())}
	m.tiles = make([]byte, 0, m.rows*m.cols)
	for row := range m.rows {
		top, bottom := row*b.Rows()/m.rows, (row+1)*b.Rows()/m.rows
		for col := range m.cols {
			left, right := col*b.Cols()/m.cols, (col+1)*b.Cols()/m.cols
			coloured, all := 0, (bottom-top)*(right-left)
			for r := top; r < bottom; r++ {
				for c := left; c < right; c++ {
					if !b.Free(solver.Cell{Row: r, Col: c}) {
						coloured++
					}
				}
			}
			m.tiles = append(m.tiles, byte((coloured*solid+all-1)/all)) // rounded up: a lone wall shows
		}
	}
	return m
}

func (m mosaic) row(row int) []byte { return m.tiles[row*m.cols:][:m.cols] }

package picture

import (
	"cmp"
	"errors"
	"image"
	"math"
	"strconv"

	"blockbot/solver"
)

// A layout says where things go, in pixels: a caption, and under it the board with its numbers.
type layout struct {
	size    image.Point
	frame   image.Rectangle // the board's cells
	caption image.Rectangle // as high as the answer's digits
	cell    point           // square, unless a thin board had to be stretched to be seen
	number  float32         // the height of a row or column number
}

// thinnest is the least width and height of a board, in pixels.
const thinnest = 12

func newLayout(b *solver.Board, width int) (layout, error) {
	width = cmp.Or(width, defaultWidth)
	if err := cmp.Or(b.Validate(), checkWidth(width)); err != nil {
		return layout{}, err
	}
	// scaled takes a length at the default width to this one.
	scaled := func(length, least int) int { return max(length*width/defaultWidth, least) }
	margin, answer, number := scaled(20, 8), scaled(34, 12), scaled(10, 6)
	gutter := round(textWidth(strconv.Itoa(b.Rows()), float32(number))) + number/2
	room := width - 2*margin - gutter

	cell := min(float32(room)/float32(max(b.Rows(), b.Cols())), float32(width/5))
	if cell >= 4 {
		cell = float32(int(cell)) // cells that can be counted are all of one size
	}
	w, h := max(round(cell*float32(b.Cols())), thinnest), max(round(cell*float32(b.Rows())), thinnest)
	left, top := margin+gutter+(room-w)/2, margin+answer+3*number+number/2

	l := layout{
		size:    image.Pt(width, top+h+margin),
		frame:   image.Rect(left, top, left+w, top+h),
		caption: image.Rect(left, margin, left+w, margin+answer),
		cell:    point{float32(w) / float32(b.Cols()), float32(h) / float32(b.Rows())},
		number:  float32(number),
	}
	if w < room*3/4 {
		l.caption.Min.X, l.caption.Max.X = margin, width-margin
	}
	return l, nil
}

func checkWidth(width int) error {
	message := "the picture's width is " + strconv.Itoa(width) + " pixels, and must be from " +
		strconv.Itoa(minWidth) + " to " + strconv.Itoa(maxWidth)
	switch {
	case width < minWidth:
		return errors.New(message)
	case width > maxWidth:
		return &solver.BoardError{Code: solver.TooLarge, Found: width, Limit: maxWidth, Message: message}
	}
	return nil
}

// unit is the size of a cell, by which everything on the board is measured.
func (l layout) unit() float32 { return min(l.cell.x, l.cell.y) }

// at returns the place that is so many rows and columns from the board's top-left corner.
func (l layout) at(rows, cols float32) point {
	return pointOf(l.frame.Min).plus(point{cols * l.cell.x, rows * l.cell.y})
}

func (l layout) centre(c solver.Cell) point { return l.at(float32(c.Row)+0.5, float32(c.Col)+0.5) }

// ends returns the centres of the robot's two cells, the top or left one first.
func (l layout) ends(p solver.Pose) (first, second point) {
	a, b := p.Cells()
	return l.centre(a), l.centre(b)
}

func (l layout) middle(p solver.Pose) point {
	first, second := l.ends(p)
	return first.towards(second, 0.5)
}

func round(v float32) int { return int(math.Round(float64(v))) }

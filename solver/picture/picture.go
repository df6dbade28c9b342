// Package picture draws a board with its route and its answer, as SVG, PNG or a looping GIF.
//
// A drawing turns the puzzle into a scene, which is a list of marks. Each mark can write itself
// as SVG and paint itself in pixels, so the three formats cannot disagree. The only text is digits,
// drawn as lines, so no font is needed.
package picture

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image/png"
	"strconv"

	"blockbot/solver"
)

// A Format is a kind of picture file, named by its extension.
type Format string

// The formats. SVG and PNG show the robot at its start; a GIF shows it following the route.
const (
	SVG Format = "svg"
	PNG Format = "png"
	GIF Format = "gif"
)

// The widths of a picture, in pixels.
const (
	defaultWidth = 480
	minWidth     = 120
	maxWidth     = 2048
)

// Options says what to draw.
type Options struct {
	Format Format
	// Width is in pixels, from 120 to 2048. Zero means 480.
	Width int
	// Progress, if not nil, is called after each frame. A still picture has one.
	Progress func(done, total int)
}

// Draw returns a picture of b: its shortest route, or the cells that the robot can reach if there
// is none. An invalid board, or a width past the limit, is a [*solver.BoardError]. Draw gives up
// with ctx's error once ctx is done. The same board and options always give the same bytes.
func Draw(ctx context.Context, b *solver.Board, o Options) ([]byte, error) {
	if o.Format != SVG && o.Format != PNG && o.Format != GIF {
		return nil, errors.New("the format " + strconv.Quote(string(o.Format)) + " is not svg, png or gif")
	}
	l, err := newLayout(b, o.Width)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	d, err := newDrawing(b, l)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	progress := func(done, total int) error {
		if o.Progress != nil {
			o.Progress(done, total)
		}
		return ctx.Err()
	}

	var file bytes.Buffer
	switch o.Format {
	case SVG:
		d.still().writeSVG(&file, l.size)
		err = progress(1, 1)
	case PNG:
		c := newCanvas(l.size)
		c.paint(d.still())
		err = cmp.Or(png.Encode(&file, newPalette().convert(c.RGBA)), progress(1, 1))
	case GIF:
		err = d.writeGIF(&file, progress)
	}
	if err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}

// Size returns the size in pixels of b's picture at the given [Options.Width], in any format.
// It returns zeros for a board or a width that [Draw] refuses.
func Size(b *solver.Board, width int) (w, h int) {
	l, _ := newLayout(b, width)
	return l.size.X, l.size.Y
}

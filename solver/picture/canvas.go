package picture

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// A canvas is pixels to paint on, with scratch memory that one mark leaves to the next.
type canvas struct {
	*image.RGBA
	rasterizer vector.Rasterizer
	mask       image.Alpha
}

func newCanvas(size image.Point) *canvas {
	return &canvas{RGBA: image.NewRGBA(image.Rectangle{Max: size})}
}

// paint returns the areas that it may have changed.
func (c *canvas) paint(s scene) (areas []image.Rectangle) {
	for _, m := range s {
		if area := m.paint(c); !area.Empty() && !slices.ContainsFunc(areas, area.In) {
			areas = append(areas, area)
		}
	}
	return areas
}

// through paints over an opaque area in one colour, through a mask that cut must set in full.
func (c *canvas) through(area image.Rectangle, colour ink, cut func(mask *image.Alpha)) {
	pixels := area.Dx() * area.Dy()
	c.mask = image.Alpha{Pix: slices.Grow(c.mask.Pix[:0], pixels)[:pixels], Stride: area.Dx(), Rect: area.Sub(area.Min)}
	cut(&c.mask)
	// Unlike draw.DrawMask, this does no arithmetic inside a shape, where most pixels are.
	rgba := colour.rgba()
	paint := [3]byte{rgba.R, rgba.G, rgba.B}
	for y := range area.Dy() {
		row := c.Pix[c.PixOffset(area.Min.X, area.Min.Y+y):]
		for x, share := range c.mask.Pix[y*area.Dx():][:area.Dx()] {
			switch share {
			case 0:
			case 0xff:
				*(*[3]byte)(row[4*x:]) = paint
			default:
				for i, under := range row[4*x:][:3] {
					row[4*x+i] = byte((int(paint[i])*int(share) + int(under)*int(0xff-share)) / 0xff)
				}
			}
		}
	}
}

// An outliner goes round the shape to be painted for one line of a path.
type outliner func(line []point, visit func(point))

func (c *canvas) paintPath(p path, margin float32, colour ink, outline outliner) image.Rectangle {
	area := p.bounds(margin).Intersect(c.Rect)
	if area.Empty() {
		return area
	}
	z, origin := &c.rasterizer, pointOf(area.Min)
	z.Reset(area.Dx(), area.Dy())
	z.DrawOp = draw.Src
	for line := range p.polylines {
		started := false
		outline(line, func(q point) {
			if q = q.minus(origin); started {
				z.LineTo(q.x, q.y)
			} else {
				z.MoveTo(q.x, q.y)
			}
			started = true
		})
		z.ClosePath()
	}
	c.through(area, colour, func(mask *image.Alpha) { z.Draw(mask, mask.Rect, image.Opaque, image.Point{}) })
	return area
}

func (f fill) paint(c *canvas) image.Rectangle {
	return c.paintPath(f.path, 0, f.colour, func(line []point, visit func(point)) {
		for _, q := range line {
			visit(q)
		}
	})
}

func (s stroke) paint(c *canvas) image.Rectangle {
	return c.paintPath(s.path, s.width/2, s.colour, s.outline)
}

// outline is needed because the rasterizer only fills. It walks to the end of the line and back,
// holding out an arm half a pen long to its left. The arm swings round at every bend, which makes
// the joins, and by a half turn at the two ends, which makes the caps.
func (s stroke) outline(line []point, visit func(point)) {
	radius := s.width / 2
	degreesPerPiece := 20 / math.Sqrt(float64(radius)) // keeps a piece within 0.02 pixels of the circle
	swing := func(centre, arm point, degrees float32) {
		pieces := 1 + int(math.Abs(float64(degrees))/degreesPerPiece)
		for piece := range pieces + 1 {
			visit(centre.plus(arm.turned(degrees * float32(piece) / float32(pieces))))
		}
	}
	last := len(line) - 1
	if last == 0 {
		swing(line[0], point{radius, 0}, 360)
		return
	}
	arm := func(from, to point) point {
		ahead := to.minus(from)
		return point{ahead.y, -ahead.x}.times(radius / ahead.length())
	}
	bend := func(i int) float32 { return line[i].minus(line[i-1]).angleTo(line[i+1].minus(line[i])) }
	for i := 1; i < last; i++ {
		swing(line[i], arm(line[i-1], line[i]), bend(i))
	}
	swing(line[last], arm(line[last-1], line[last]), 180)
	for i := last - 1; i > 0; i-- {
		swing(line[i], arm(line[i+1], line[i]), -bend(i))
	}
	swing(line[0], arm(line[1], line[0]), 180)
}

func (b blocks) paint(c *canvas) (all image.Rectangle) {
	colour := image.NewUniform(b.colour.rgba())
	for _, area := range b.areas {
		draw.Draw(c.RGBA, area, colour, image.Point{}, draw.Src)
		all = all.Union(area)
	}
	return all.Intersect(c.Rect)
}

func (m mosaic) paint(c *canvas) image.Rectangle {
	w, h := m.area.Dx(), m.area.Dy()
	c.through(m.area, m.colour, func(mask *image.Alpha) {
		under := func(pixel, pixels, tiles int) int { return (2*pixel + 1) * tiles / (2 * pixels) } // its centre
		for y := range h {
			line, row := mask.Pix[y*w:][:w], under(y, h, m.rows)
			if y > 0 && row == under(y-1, h, m.rows) {
				copy(line, mask.Pix[(y-1)*w:])
				continue
			}
			for x := range line {
				line[x] = byte(int(m.row(row)[under(x, w, m.cols)]) * 0xff / solid)
			}
		}
	})
	return m.area
}

package picture

import (
	"image"
	"math"
)

// A point is a place or an offset in pixels. y grows downwards, so angles run clockwise.
type point struct{ x, y float32 }

func pointOf(p image.Point) point { return point{float32(p.X), float32(p.Y)} }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float32) point { return point{p.x * k, p.y * k} }
func (p point) length() float32       { return float32(math.Hypot(float64(p.x), float64(p.y))) }

// towards returns the place that is the given share of the way from p to q.
func (p point) towards(q point, share float32) point { return p.plus(q.minus(p).times(share)) }

// cross is positive if q points clockwise of p, and zero if they are parallel.
func (p point) cross(q point) float32 { return float32(p.x*q.y) - float32(p.y*q.x) }

// angleTo returns the degrees from p's direction to q's, the shorter way round.
func (p point) angleTo(q point) float32 {
	return float32(math.Atan2(float64(p.cross(q)), float64(p.x*q.x+p.y*q.y)) * 180 / math.Pi)
}

func (p point) turned(degrees float32) point {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	return point{p.x*float32(cos) - p.y*float32(sin), p.x*float32(sin) + p.y*float32(cos)}
}

// A path is any number of lines, each a jump followed by straight and curved steps.
// Its methods extend it as append does.
type path []step

type step struct {
	kind    byte // SVG's letter: M for a jump, L for a straight step, Q for a curve
	via, to point
}

// line starts a new line through the points. A line through one point is a dot.
func (p path) line(first point, rest ...point) path {
	p = append(p, step{kind: 'M', to: first})
	if len(rest) == 0 {
		return p.to(first)
	}
	return p.to(rest...)
}

// to goes straight on through the points.
func (p path) to(points ...point) path {
	for _, to := range points {
		p = append(p, step{kind: 'L', to: to})
	}
	return p
}

func (p path) curve(via, to point) path { return append(p, step{'Q', via, to}) }

// arc goes on along an ellipse between two angles, where 0° is to the right of the centre.
func (p path) arc(centre, radius point, from, to float32) path {
	at := func(degrees, reach float32) point {
		v := point{reach, 0}.turned(degrees)
		return centre.plus(point{v.x * radius.x, v.y * radius.y})
	}
	if len(p) == 0 {
		p = path{{kind: 'M', to: at(from, 1)}}
	} else {
		p = p.to(at(from, 1))
	}
	curves := float32(math.Ceil(math.Abs(float64(to-from)) / 45))
	half := (to - from) / curves / 2
	reach := 1 / point{1, 0}.turned(half).x // where the tangents at a curve's ends meet
	for i := range int(curves) {
		start := from + 2*half*float32(i)
		p = p.curve(at(start+half, reach), at(start+2*half, 1))
	}
	return p
}

// place adds a copy of figure, scaled and then moved to origin.
func (p path) place(figure path, origin point, scale float32) path {
	for _, s := range figure {
		p = append(p, step{s.kind, origin.plus(s.via.times(scale)), origin.plus(s.to.times(scale))})
	}
	return p
}

// box adds the outline of a rectangle.
func (p path) box(from, to point) path {
	return p.line(from, point{to.x, from.y}, to, point{from.x, to.y})
}

// bounds returns the pixels that p could touch if it were widened by margin on every side.
func (p path) bounds(margin float32) image.Rectangle {
	if len(p) == 0 {
		return image.Rectangle{}
	}
	low, high := p[0].to, p[0].to
	include := func(q point) {
		low, high = point{min(low.x, q.x), min(low.y, q.y)}, point{max(high.x, q.x), max(high.y, q.y)}
	}
	for _, s := range p {
		if include(s.to); s.kind == 'Q' {
			include(s.via)
		}
	}
	return image.Rect(round(low.x), round(low.y), round(high.x), round(high.y)).Inset(-round(margin) - 2)
}

// polylines yields each line of p as distinct points, with its curves cut into short straight
// steps. The slice is reused from line to line.
func (p path) polylines(yield func([]point) bool) {
	var points []point
	add := func(q point) {
		if len(points) == 0 || q.minus(points[len(points)-1]).length() > 0.01 {
			points = append(points, q)
		}
	}
	for i, s := range p {
		if s.kind == 'Q' {
			from := p[i-1].to
			pieces := 2 + int(math.Sqrt(float64(s.to.minus(from).length())))
			for piece := 1; piece < pieces; piece++ {
				share := float32(piece) / float32(pieces)
				add(from.towards(s.via, share).towards(s.via.towards(s.to, share), share))
			}
		}
		add(s.to)
		if i+1 == len(p) || p[i+1].kind == 'M' {
			if !yield(points) {
				return
			}
			points = points[:0]
		}
	}
}

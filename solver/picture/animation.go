package picture

import (
	"bytes"
	"slices"

	"blockbot/solver"
)

// A GIF's pace. Times are in hundredths of a second, as the format has them.
const (
	maxFrames        = 300
	maxFramesPerMove = 8
	frameTime        = 5
	restTime         = 15  // after each move of a short route
	firstTime        = 80  // before the robot sets off
	lastTime         = 200 // on the goal, before the loop starts again
)

// A moment is a time on the route: so many whole moves, and a share of the next.
type moment struct {
	moves int
	share float32
	delay int
}

// moments returns the time of each frame. A short route has several frames to a move, and a long
// one several moves to a frame.
func moments(moves int) []moment {
	if moves == 0 {
		return []moment{{}}
	}
	perMove := min(max((maxFrames-1)/moves, 1), maxFramesPerMove)
	steps := min(moves*perMove, maxFrames-1)
	frames := make([]moment, steps+1)
	for i := range frames {
		share := float32(i%perMove) / float32(perMove)
		frames[i] = moment{int(int64(i) * int64(moves) / int64(steps)), share * share * (3 - 2*share), frameTime} // eased
		if share == 0 && perMove == maxFramesPerMove {
			frames[i].delay = restTime
		}
	}
	frames[0].delay, frames[steps].delay = firstTime, lastTime
	return frames
}

// writeGIF shows the robot following its route and drawing the line behind it.
// It stops at the first error from progress.
func (d *drawing) writeGIF(file *bytes.Buffer, progress func(done, total int) error) error {
	frames := moments(d.route.Len())
	counted := d.route.Len() > 0 && len(frames) > 2*d.route.Len() // slowly enough to be read
	f := newFilm(file, d.size)
	f.keep(append(d.backdrop(), d.startOutline()))

	made, flipped := 0, false // flipped: the end with the dot is now the bottom or right one
	for i, now := range frames {
		f.keep(d.trail(made, now.moves))
		for ; made < now.moves; made++ {
			flipped = flipped != flips(d.route.Pose(made), d.route.Pose(made+1))
		}
		under, dot, ring := d.during(now)
		if flipped {
			dot, ring = ring, dot
		}
		if counted && now.share == 0 {
			f.keep(d.count(made))
		}
		if err := f.shoot(slices.Concat(under, d.pieces(dot, ring)), now.delay); err != nil {
			return err
		}
		if err := progress(i+1, len(frames)); err != nil {
			return err
		}
	}
	return nil
}

// flips reports whether a move takes the robot's top or left end to the bottom or right. That is
// a turn whose pivot is first in one pose and second in the other.
func flips(from, to solver.Pose) bool {
	if from.Vertical == to.Vertical {
		return false
	}
	fromFirst, fromSecond := from.Cells()
	toFirst, toSecond := to.Cells()
	return fromFirst == toSecond || fromSecond == toFirst
}

// during returns what lies under the robot at a moment, and where the two ends of the last whole
// pose have got to.
func (d *drawing) during(now moment) (under scene, first, second point) {
	pose := d.board.Start
	if d.solved {
		pose = d.route.Pose(now.moves)
	}
	first, second = d.ends(pose)
	if now.share == 0 {
		return nil, first, second
	}
	m := d.route.Move(now.moves)
	from, to := d.middle(pose), d.middle(m.To)
	if !m.Turn {
		slid := to.minus(from).times(now.share)
		under = scene{d.line(path{}.line(from, from.plus(slid)))}
		return append(under, d.diamonds(now.moves, now.moves)...), first.plus(slid), second.plus(slid)
	}
	pivot := d.centre(m.Pivot)
	degrees := from.minus(pivot).angleTo(to.minus(pivot)) * now.share
	swing := func(p point) point { return pivot.plus(p.minus(pivot).turned(degrees)) }
	under = append(d.sweptCorner(m.Swept), d.trail(max(now.moves-recent, 0), now.moves)...)
	return append(under, d.line(path{}.line(from, from.towards(to, now.share)))), swing(first), swing(second)
}

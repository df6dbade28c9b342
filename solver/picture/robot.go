package picture

import "blockbot/solver"

// The sizes of the robot and its route, in cells.
const (
	robotThickness = 0.68
	dotRadius      = 0.13
	ringRadius     = 0.15
	diamondRadius  = 0.13
	lineWidth      = 0.09
	thinLineWidth  = 0.03
)

// robotUnit is the cell size that the robot is drawn for. On a large board it outgrows its cells,
// so that it can still be found.
func (d *drawing) robotUnit() float32 { return max(d.unit(), gridded) }

func (d *drawing) line(p path) stroke { return stroke{p, accent, max(lineWidth*d.unit(), 1.5)} }

func (d *drawing) thinLine(p path) stroke { return stroke{p, accent, max(thinLineWidth*d.unit(), 1)} }

// pieces is the robot, with its ends at the given places, and the goal's flag.
func (d *drawing) pieces(dot, ring point) scene {
	robot, goal, unit := d.robot(dot, ring), d.centre(d.board.Goal), d.unit()
	switch least := 1.4 * d.number; {
	case unit < 1.5*least: // a flag that fitted in the cell would be lost, so it stands on it
		return append(robot, flag(goal, least)...)
	case dot == goal || ring == goal: // it steps aside, to stay in sight
		return append(robot, flag(goal.plus(point{0.24, -0.11}.times(unit)), 0.33*unit)...)
	}
	return append(flag(goal.plus(point{-0.17, 0.3}.times(unit)), 0.6*unit), robot...)
}

// robot is a capsule whose ends are told apart by a dot and a ring, where there is room for them.
func (d *drawing) robot(dot, ring point) scene {
	unit, body := d.robotUnit(), path{}.line(dot, ring)
	if d.unit() < roomy {
		return scene{stroke{body, white, unit + 3}, stroke{body, accent, unit}}
	}
	rim := max(0.025*unit, 0.4)
	return scene{
		stroke{body, accent, robotThickness * unit},
		disc(dot, dotRadius*unit, white),
		disc(ring, ringRadius*unit+rim, white),
		disc(ring, ringRadius*unit-rim, accent),
	}
}

// flag is a pole with a pennant, edged in white to stand out from the robot and from walls.
func flag(foot point, height float32) scene {
	pole := path{}.place(path{}.line(point{0, 0}, point{0, -1}), foot, height)
	pennant := path{}.place(path{}.line(point{0, -1}, point{0.76, -0.72}, point{0, -0.44}, point{0, -1}), foot, height)
	width, edge := max(0.09*height, 1.5), max(0.04*height, 1)
	return scene{
		stroke{pennant, white, 2 * edge},
		stroke{pole, white, width + 2*edge},
		fill{pennant, accent},
		stroke{pole, wall, width},
	}
}

// startOutline is what the robot leaves behind.
func (d *drawing) startOutline() stroke {
	first, second := d.ends(d.board.Start)
	r := (robotThickness - thinLineWidth) / 2 * d.robotUnit()
	heading := point{1, 0}.angleTo(second.minus(first))
	outline := path{}.arc(first, point{r, r}, heading+90, heading+270).arc(second, point{r, r}, heading-90, heading+90)
	return d.thinLine(outline.to(outline[0].to))
}

// trail is the route between two of its poses: a line through the robot's centre, with its turns.
func (d *drawing) trail(from, to int) scene {
	if from == to {
		return nil
	}
	return append(scene{d.line(d.centreLine(from, to))}, d.diamonds(from, to)...)
}

// recent is how many moves back the robot can have left marks in the cells that it is passing now.
// A GIF draws those again, so that they stay on top.
const recent = 3

// diamonds marks the pivot of each turn between two poses, and of the recent turns before them.
func (d *drawing) diamonds(from, to int) scene {
	if d.unit() < roomy {
		return nil
	}
	var all path
	diamond := path{}.line(point{0, -1}, point{1, 0}, point{0, 1}, point{-1, 0}, point{0, -1})
	for i := max(from-recent, 0); i < to; i++ {
		if m := d.route.Move(i); m.Turn {
			all = all.place(diamond, d.centre(m.Pivot), max(diamondRadius*d.unit(), 2))
		}
	}
	return scene{fill{all, white}, d.thinLine(all)}
}

// centreLine leaves out the points of a straight run, and those less than a pixel from the last.
func (d *drawing) centreLine(from, to int) path {
	line := path{{kind: 'M', to: d.middle(d.route.Pose(from))}}
	for i := from + 1; i <= to; i++ {
		last, next := &line[len(line)-1], d.middle(d.route.Pose(i))
		ahead := next.minus(last.to)
		switch {
		case i < to && ahead.length() < 1:
		case last.kind == 'L' && isStraight(last.to.minus(line[len(line)-2].to), ahead):
			last.to = next
		default:
			line = line.to(next)
		}
	}
	return line
}

func isStraight(before, after point) bool {
	bend := before.angleTo(after)
	return -0.01 < bend && bend < 0.01
}

// sweptCorner lights the cell that a turn passes over, and hatches it.
func (d *drawing) sweptCorner(c solver.Cell) scene {
	at := func(rows, cols float32) point { return d.at(float32(c.Row)+rows, float32(c.Col)+cols) }
	var hatching path
	if d.unit() >= roomy {
		hatching = hatching.line(at(0.48, 0.02), at(0.02, 0.48)).line(at(0.98, 0.02), at(0.02, 0.98)).line(at(0.98, 0.52), at(0.52, 0.98))
	}
	return scene{fill{path{}.box(at(0, 0), at(1, 1)), swept}, stroke{hatching, accent, max(0.02*d.unit(), 0.8)}}
}

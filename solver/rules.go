package solver

// A Move takes the robot to the pose To, by a slide or by a turn.
type Move struct {
	To        Pose
	Direction Direction // the way the robot slides, or the side its free end swings to
	Turn      bool
	Pivot     Cell // for a turn: the end that stays
	Swept     Cell // for a turn: the corner that the other end passes over
}

// Moves returns the eight moves a robot could try from p: four slides, then a turn to each side
// about its first cell, then the same about its second.
func (p Pose) Moves() [8]Move {
	first, second := p.Cells()
	side, otherSide := Up, Down
	if p.Vertical {
		side, otherSide = Left, Right
	}
	return [8]Move{
		slide(p, Up), slide(p, Right), slide(p, Down), slide(p, Left),
		turn(first, second, side), turn(first, second, otherSide),
		turn(second, first, side), turn(second, first, otherSide),
	}
}

func slide(p Pose, d Direction) Move {
	to := Cell{p.Row, p.Col}.next(d)
	return Move{To: Pose{to.Row, to.Col, p.Vertical}, Direction: d}
}

// turn swings end about pivot, towards side. Here the side is Down:
//
//	pivot  end
//	lands  swept
func turn(pivot, end Cell, side Direction) Move {
	lands, swept := pivot.next(side), end.next(side)
	return Move{To: poseOn(pivot, lands), Direction: side, Turn: true, Pivot: pivot, Swept: swept}
}

// Blocker returns the wall, or the cell off the board, that forbids m. A move needs the cells it
// ends on to be free, and a turn needs the corner it sweeps to be free as well.
func (b *Board) Blocker(m Move) (cell Cell, blocked bool) {
	first, second := m.To.Cells()
	switch {
	case !b.Free(first):
		return first, true
	case !b.Free(second):
		return second, true
	case m.Turn && !b.Free(m.Swept):
		return m.Swept, true
	}
	return Cell{}, false
}

// Allows reports whether m is legal on b.
func (b *Board) Allows(m Move) bool {
	_, blocked := b.Blocker(m)
	return !blocked
}

// Describe returns the move that leads from one pose to another, if they are one move apart.
func Describe(from, to Pose) (Move, bool) {
	for _, m := range from.Moves() {
		if m.To == to {
			return m, true
		}
	}
	return Move{}, false
}

package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"testing"

	"pgregory.net/rapid"

	"blockbot/internal/boardtest"
	"blockbot/solver"
)

// play shows look what a viewer sees after each frame of a GIF, and returns the number of frames.
func play(t rapid.TB, file []byte, look func(frame int, screen image.Image)) int {
	t.Helper()
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	if film.LoopCount != 0 || film.Image[0].Rect != screen.Rect || !film.Image[0].Opaque() {
		t.Fatal("the GIF must loop for ever, and begin with a whole picture")
	}
	for i, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		look(i, screen)
	}
	return len(film.Image)
}

func TestGIFFollowsTheRoute(t *testing.T) {
	// There and back, the robot turns about both ends and to every side.
	const winding = "0001000/1001000/1011010/0001010/0011010/0000010/1100010"
	backwards := boardtest.Board(t, winding)
	backwards.Start, backwards.Goal = solver.Pose{Row: 5, Col: 6, Vertical: true}, solver.Cell{}
	for _, b := range []*solver.Board{boardtest.Board(t, boardtest.Example), boardtest.Board(t, winding), backwards} {
		route, err := solver.Solve(b)
		if err != nil {
			t.Fatal(err)
		}
		l, _ := newLayout(b, 0)
		dot, ring := b.Start.Cells()
		frames := play(t, mustDraw(t, b, GIF, 0), func(frame int, screen image.Image) {
			expect := func(what string, p point, want ink) {
				if got := inkAt(screen, p); got != want {
					t.Fatalf("%s, frame %d: %s is %06x, want %06x", boardtest.Rows(b), frame, what, got, want)
				}
			}
			made := frame / maxFramesPerMove
			switch frame % maxFramesPerMove {
			case 0:
				expect("the dot", l.centre(dot), white)
				expect("the ring's middle", l.centre(ring), accent)
				expect("the ring", l.centre(ring).plus(point{0, ringRadius * l.unit()}), white)
				for c, want := range floor(b) { // no light or robot is left behind
					expect("a cell's corner", corner(l, c), want)
				}
				for i := range made {
					expect("the line", l.middle(route.Pose(i)), accent)
				}
			case maxFramesPerMove / 2:
				m := route.Move(made)
				nextDot, nextRing := follow(dot, ring, m)
				halfway := l.centre(dot).towards(l.centre(nextDot), 0.5)
				if m.Turn && m.Pivot != dot { // on a circle about the pivot, not on the chord
					halfway = l.centre(m.Pivot).towards(l.centre(m.Swept), 0.707)
				}
				expect("the moving dot", halfway, white)
				if m.Turn && !holds(screen, l, m.Swept, swept) {
					t.Fatalf("%s, frame %d: the swept corner is not lit", boardtest.Rows(b), frame)
				}
				dot, ring = nextDot, nextRing
			}
		})
		if frames != route.Len()*maxFramesPerMove+1 {
			t.Errorf("%d moves took %d frames", route.Len(), frames)
		}
	}
}

// follow returns where each of the robot's ends is after a move.
func follow(dot, ring solver.Cell, m solver.Move) (solver.Cell, solver.Cell) {
	first, second := m.To.Cells()
	if m.Turn && (m.Pivot == dot) != (m.Pivot == first) || !m.Turn && dot.Row+dot.Col > ring.Row+ring.Col {
		return second, first
	}
	return first, second
}

func holds(screen image.Image, l layout, c solver.Cell, want ink) bool {
	for along := float32(0.1); along < 0.9; along += 0.02 {
		if inkAt(screen, l.at(float32(c.Row)+0.1, float32(c.Col)+along)) == want {
			return true
		}
	}
	return false
}

func TestALongRouteTakesSeveralMovesAFrame(t *testing.T) {
	b := maze(100)
	route, _ := solver.Solve(b)
	l, _ := newLayout(b, 0)
	frames := play(t, mustDraw(t, b, GIF, 0), func(frame int, screen image.Image) {
		pose := route.Pose(frame * route.Len() / 299)
		behindFlag := l.middle(pose).minus(l.centre(b.Goal)).length() < 18
		if !behindFlag && inkAt(screen, l.middle(pose).plus(point{1, 1})) != accent {
			t.Fatalf("frame %d: the robot is not at %v", frame, pose)
		}
	})
	if route.Len() <= 300 || frames != 300 {
		t.Errorf("%d moves took %d frames", route.Len(), frames)
	}
}

func TestMomentsRunFromStartToGoal(t *testing.T) {
	for _, moves := range []int{0, 1, 37, 38, 149, 150, 299, 300, 301, 2_000_000} {
		frames := moments(moves)
		first, last := frames[0], frames[len(frames)-1]
		if len(frames) > 300 || first.moves != 0 || first.share != 0 || last.moves != moves || last.share != 0 {
			t.Errorf("%d moves: %d frames, from %v to %v", moves, len(frames), first, last)
		}
	}
}

func TestWithNothingToPlayAGIFHasOneFrame(t *testing.T) {
	for _, rows := range []string{"00", "0010"} {
		b := boardtest.Board(t, rows)
		l, _ := newLayout(b, 0)
		frames := play(t, mustDraw(t, b, GIF, 0), func(_ int, screen image.Image) {
			if inkAt(screen, l.middle(b.Start)) != accent || !holds(screen, l, b.Goal, floor(b)[b.Goal]) {
				t.Errorf("%s: the robot or the goal's cell is missing", rows)
			}
		})
		if frames != 1 {
			t.Errorf("%s has %d frames", rows, frames)
		}
	}
}

package picture

import (
	"encoding/xml"
	"image"
	"math"
	"regexp"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"blockbot/internal/boardtest"
	"blockbot/internal/oracle"
	"blockbot/solver"
)

// floor returns the ink that each cell should have, under whatever is drawn on it.
func floor(b *solver.Board) map[solver.Cell]ink {
	inks := map[solver.Cell]ink{}
	for row, cells := range b.Grid() {
		for col, cell := range cells {
			inks[solver.Cell{Row: row, Col: col}] = [...]ink{white, wall}[cell]
		}
	}
	if route, err := solver.Solve(b); err == nil {
		for i := range route.Len() + 1 {
			first, second := route.Pose(i).Cells()
			inks[first], inks[second] = covered, covered
		}
		return inks
	}
	for robot := range oracle.Distances(b.Grid(), boardtest.Robot(b.Start)) {
		for _, cell := range robot {
			inks[solver.Cell{Row: cell[0], Col: cell[1]}] = reached
		}
	}
	return inks
}

// corner returns a place in a cell that is clear of the robot, the line and the flag.
func corner(l layout, c solver.Cell) point { return l.at(float32(c.Row)+0.89, float32(c.Col)+0.11) }

// roomyWidth gives b's cells about 36 pixels, where marks can be told apart by single pixels.
func roomyWidth(b *solver.Board) int { return max(42*max(b.Rows(), b.Cols()), 240) }

func smallBoard(t *rapid.T) *solver.Board {
	return rapid.Custom(boardtest.Any).Filter(func(b *solver.Board) bool { return max(b.Rows(), b.Cols()) <= 17 }).Draw(t, "board")
}

func TestPNGShowsTheBoardAndItsRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := smallBoard(t)
		l, _ := newLayout(b, roomyWidth(b))
		picture := decodePNG(t, b, roomyWidth(b))
		expect := func(what string, p point, want ink) {
			if got := inkAt(picture, p); got != want {
				t.Fatalf("%s at %v is %06x, want %06x", what, p, got, want)
			}
		}
		for c, want := range floor(b) {
			expect("a cell's corner", corner(l, c), want)
			if want == reached && !b.Start.Covers(c) {
				expect("a reachable cell's dot", l.centre(c), grey)
			}
		}
		route, _ := solver.Solve(b)
		for i := range route.Len() {
			m := route.Move(i)
			expect("the line", l.middle(m.To), accent)
			if m.Turn && !b.Start.Covers(m.Pivot) {
				expect("a pivot's diamond", l.centre(m.Pivot), white)
			}
		}
		expect("the robot", l.middle(b.Start), accent)
		if !b.Start.Covers(b.Goal) {
			expect("the flag's pennant", l.centre(b.Goal).plus(point{0, -0.13 * l.unit()}), accent)
		}
	})
}

// TestPNGShowsTheAnswer reads the caption: of all digits, those of the answer fit its ink best.
func TestPNGShowsTheAnswer(t *testing.T) {
	for moves := range 13 {
		b, _ := solver.Blank(1, moves+2)
		l, _ := newLayout(b, 0)
		picture, height := decodePNG(t, b, 0), float32(l.caption.Dy())
		best, fewest := -1, math.MaxInt
		for guess := range 13 {
			c := newCanvas(l.size)
			origin := pointOf(l.caption.Min).plus(point{answerIndent * height, 0})
			c.paint(scene{block(c.Rect, surround), stroke{path{}.text(strconv.Itoa(guess), origin, height), wall, 0.16 * height}})
			if misses := differences(picture, c, image.Rect(int(origin.x), 0, l.size.X, l.caption.Max.Y)); misses < fewest {
				best, fewest = guess, misses
			}
		}
		if best != boardtest.Answer(b) {
			t.Errorf("the caption reads %d, and the answer is %d", best, boardtest.Answer(b))
		}
	}
}

func differences(a, b image.Image, area image.Rectangle) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p := pointOf(image.Pt(x, y)); (inkAt(a, p) == wall) != (inkAt(b, p) == wall) {
				count++
			}
		}
	}
	return count
}

func TestALoneWallShowsOnTheLargestBoard(t *testing.T) {
	b, _ := solver.Blank(solver.MaxSide, solver.MaxSide)
	b.Goal = solver.Cell{Row: 0, Col: 5}
	lone := solver.Cell{Row: 1002, Col: 1002}
	b.SetWall(lone, true)
	l, _ := newLayout(b, 0)
	if picture := decodePNG(t, b, 0); inkAt(picture, l.centre(lone)) == white || inkAt(picture, l.at(990, 990)) != white {
		t.Error("the wall's pixel does not stand out from the free cells around it")
	}
}

// The browser tests also compare an SVG, as Chromium draws it, with the PNG.
func TestSVGHoldsTheBoard(t *testing.T) {
	command := regexp.MustCompile(`([Mm])(\d+) (\d+)(?:\.5)?h(\d+)`)
	rapid.Check(t, func(t *rapid.T) {
		b := boardtest.Any(t)
		var svg struct {
			Width   int `xml:"width,attr"`
			Height  int `xml:"height,attr"`
			Mosaics []struct {
				Colour string `xml:"stroke,attr"`
				Runs   struct {
					D string `xml:"d,attr"`
				} `xml:"path"`
			} `xml:"g"`
			Text []string `xml:"text"`
		}
		if err := xml.Unmarshal(mustDraw(t, b, SVG, 0), &svg); err != nil {
			t.Fatal(err)
		}
		if w, h := Size(b, 0); svg.Width != w || svg.Height != h || svg.Text != nil {
			t.Fatalf("the SVG is %d×%d, with the text %q", svg.Width, svg.Height, svg.Text)
		}
		got := map[solver.Cell]string{}
		for _, m := range svg.Mosaics {
			var pen solver.Cell
			for _, run := range command.FindAllStringSubmatch(m.Runs.D, -1) {
				number := func(i int) int { n, _ := strconv.Atoi(run[i]); return n }
				if run[1] == "M" {
					pen = solver.Cell{Row: number(3)}
				}
				pen.Col += number(2)
				for range number(4) {
					got[pen] = m.Colour
					pen.Col++
				}
			}
		}
		for c, want := range floor(b) {
			if colour, ok := got[c]; ok != (want != white) || ok && colour != css(want) {
				t.Fatalf("cell %v is %q, want %s", c, colour, css(want))
			}
		}
	})
}

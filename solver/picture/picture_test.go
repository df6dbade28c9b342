package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"blockbot/internal/boardtest"
	"blockbot/solver"
	"blockbot/solver/generate"
)

var formats = []Format{SVG, PNG, GIF}

func mustDraw(t rapid.TB, b *solver.Board, format Format, width int) []byte {
	t.Helper()
	file, err := Draw(context.Background(), b, Options{Format: format, Width: width})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func decodePNG(t rapid.TB, b *solver.Board, width int) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(mustDraw(t, b, PNG, width)))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func inkAt(picture image.Image, p point) ink {
	r, g, b, _ := picture.At(int(p.x), int(p.y)).RGBA()
	return ink(r>>8<<16 | g>>8<<8 | b>>8)
}

func maze(side int) *solver.Board {
	b, _ := generate.Board(generate.Maze, side, side, 1)
	return b
}

func TestFilesAreSmallAndRepeat(t *testing.T) {
	for name, c := range map[string]struct {
		board *solver.Board
		limit int
	}{
		"the example":    {boardtest.Board(t, boardtest.Example), 150_000},
		"a 100×100 maze": {maze(100), 2_000_000},
	} {
		for _, format := range formats {
			file := mustDraw(t, c.board, format, 0)
			if len(file) >= c.limit {
				t.Errorf("%s as %s has %d bytes, and the limit is %d", name, format, len(file), c.limit)
			}
			if !bytes.Equal(file, mustDraw(t, c.board, format, 0)) {
				t.Errorf("%s as %s came out differently the second time", name, format)
			}
		}
	}
}

func TestExtremeBoards(t *testing.T) {
	row, _ := solver.Blank(1, solver.MaxSide)
	column, _ := solver.Blank(solver.MaxSide, 1)
	column.Start.Vertical = true
	sealed, _ := solver.Blank(solver.MaxSide, solver.MaxSide)
	sealed.SetWall(solver.Cell{Row: solver.MaxSide - 1, Col: solver.MaxSide - 2}, true)
	sealed.SetWall(solver.Cell{Row: solver.MaxSide - 2, Col: solver.MaxSide - 1}, true)

	for name, b := range map[string]*solver.Board{
		"a row": row, "a column": column, "the largest maze": maze(solver.MaxSide),
		"the largest without a route": sealed, "the smallest": boardtest.Board(t, "00"),
	} {
		t.Run(name, func(t *testing.T) {
			l, _ := newLayout(b, 0)
			if l.size.X != 480 || l.size.Y > 560 || min(l.frame.Dx(), l.frame.Dy()) < thinnest {
				t.Errorf("the picture is %v, with the board at %v", l.size, l.frame)
			}
			if got := inkAt(decodePNG(t, b, 0), l.middle(b.Start)); got != accent {
				t.Errorf("the robot is %06x", got)
			}
			film := mustDraw(t, b, GIF, 0)
			if frames := play(t, film, func(int, image.Image) {}); frames > 300 {
				t.Errorf("the GIF has %d frames", frames)
			}
			if svg := mustDraw(t, b, SVG, 0); max(len(svg), len(film)) > 2_000_000 {
				t.Errorf("the SVG has %d bytes and the GIF %d", len(svg), len(film))
			}
		})
	}
}

func TestSizeIsThePicturesSize(t *testing.T) {
	b := boardtest.Board(t, "0000000/0010000")
	for _, width := range []int{0, minWidth, 333, maxWidth} {
		w, h := Size(b, width)
		if got := decodePNG(t, b, width).Bounds().Size(); got != image.Pt(w, h) || width != 0 && w != width {
			t.Errorf("at width %d, Size is %d×%d and the picture %v", width, w, h, got)
		}
	}
}

func TestNumbersAreThinnedToFit(t *testing.T) {
	for _, c := range []struct {
		count int
		pitch float32
		want  []int
	}{
		{4, 15, []int{1, 2, 3, 4}}, {6, 13, []int{2, 4, 6}}, {12, 6, []int{1, 5, 10}},
		{45, 2, []int{1, 20, 40}}, {2000, 0.03, []int{1, 1000, 2000}}, {1, 12, []int{1}},
	} {
		if got := thinned(c.count, c.pitch, 10, 10); !slices.Equal(got, c.want) {
			t.Errorf("%d cells of %v pixels are numbered %v, want %v", c.count, c.pitch, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	good, blocked := boardtest.Board(t, boardtest.Example), boardtest.Board(t, boardtest.Example)
	blocked.SetWall(blocked.Goal, true)
	for _, c := range []struct {
		board *solver.Board
		width int
		code  solver.Code
		limit int
	}{
		{good, 2049, solver.TooLarge, 2048}, {good, 1 << 30, solver.TooLarge, 2048},
		{blocked, 0, solver.GoalBlocked, 0}, {nil, 0, solver.Empty, 0},
	} {
		_, err := Draw(t.Context(), c.board, Options{Format: PNG, Width: c.width})
		if e, ok := errors.AsType[*solver.BoardError](err); !ok || e.Code != c.code || e.Limit != c.limit {
			t.Errorf("width %d: got %#v, want %s with limit %d", c.width, err, c.code, c.limit)
		}
		if w, h := Size(c.board, c.width); w != 0 || h != 0 {
			t.Errorf("width %d: Size is %d×%d for what Draw refuses", c.width, w, h)
		}
	}
	if _, err := Draw(t.Context(), good, Options{Format: "jpg"}); fmt.Sprint(err) != `the format "jpg" is not svg, png or gif` {
		t.Errorf("an unknown format: %v", err)
	}
}

func TestProgressAndCancel(t *testing.T) {
	b := boardtest.Board(t, boardtest.Example)
	for format, frames := range map[Format]int{SVG: 1, PNG: 1, GIF: 7*maxFramesPerMove + 1} {
		calls := 0
		_, err := Draw(t.Context(), b, Options{Format: format, Width: minWidth, Progress: func(done, total int) {
			if calls++; done != calls || total != frames {
				t.Errorf("%s: call %d reports %d of %d", format, calls, done, total)
			}
		}})
		if err != nil || calls != frames {
			t.Errorf("%s: %d calls, and the error %v", format, calls, err)
		}

		ctx, cancel := context.WithCancel(t.Context())
		calls = 0
		file, err := Draw(ctx, b, Options{Format: format, Progress: func(int, int) { calls++; cancel() }})
		if file != nil || !errors.Is(err, context.Canceled) || calls != 1 {
			t.Errorf("%s, cancelled: %d bytes after %d frames, and the error %v", format, len(file), calls, err)
		}
		cancel()
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, side := range []int{5, 100, solver.MaxSide} {
		board := maze(side)
		for _, format := range formats {
			b.Run(fmt.Sprintf("%d/%s", side, format), func(b *testing.B) {
				b.ReportAllocs()
				var file []byte
				for b.Loop() {
					file = mustDraw(b, board, format, 0)
				}
				b.ReportMetric(float64(len(file)), "file-bytes")
			})
		}
	}
}

func TestTooNarrowIsABadOption(t *testing.T) {
	for _, width := range []int{119, -1} {
		_, err := Draw(t.Context(), boardtest.Board(t, boardtest.Example), Options{Format: PNG, Width: width})
		if _, bad := err.(*solver.BoardError); err == nil || bad {
			t.Errorf("width %d: got %#v, want a plain error", width, err)
		}
	}
}

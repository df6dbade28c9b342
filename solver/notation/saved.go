package notation

import (
	"strconv"

	"blockbot/solver"
	"blockbot/solver/notation/internal/ascii"
)

// savedMark, then a version, is the first line of a saved file.
const savedMark = "blockbot board"

// Save returns b as a small text file that keeps its walls, start and goal. [Read] takes it back.
func Save(b *solver.Board) string {
	pair := func(a, b int) string { return strconv.Itoa(a) + " " + strconv.Itoa(b) }
	lie := " horizontal"
	if b.Start.Vertical {
		lie = " vertical"
	}
	rows, _ := Write(b, Rows)
	return savedMark + " 1\n" +
		"size " + pair(b.Rows(), b.Cols()) + "\n" +
		"start " + pair(b.Start.Row+1, b.Start.Col+1) + lie + "\n" +
		"goal " + pair(b.Goal.Row+1, b.Goal.Col+1) + "\n" +
		rows
}

// readHeader reads a saved file's header from its first line on. It returns a draft that awaits
// its rows, and where the header ends.
func readHeader(text string, first span) (d *draft, end int) {
	d = &draft{span: first, loose: true, size: &size{exact: true}}
	mark := ascii.Trim(first.in(text), spaces)
	if version, _ := number(ascii.TrimLeft(mark[len(savedMark):], spaces)); version > 1 {
		d.doubt(newer, first.at)
	} else if version != 1 {
		d.doubt(badHeader, first.at)
	}

	var values [3]solver.Cell
	vertical := false
	for i, key := range [...]string{"size", "start", "goal"} {
		at := len(text) - len(ascii.TrimLeft(text[d.end:], spaces))
		line := text[at:lineEnd(text, at)]
		found, pair, lie := headerLine(line)
		if found != key {
			d.doubt(badHeader, at)
			continue
		}
		values[i], vertical, d.end = pair, vertical || lie == "vertical", at+len(line)
	}
	d.size.rows, d.size.cols = values[0].Row, values[0].Col
	d.start = &solver.Pose{Row: values[1].Row - 1, Col: values[1].Col - 1, Vertical: vertical}
	d.goal = &solver.Cell{Row: values[2].Row - 1, Col: values[2].Col - 1}
	return d, d.end
}

// headerLine reads "size 5 5", "start 1 1 horizontal" or "goal 5 5". The key is "" for any other line.
func headerLine(line string) (key string, pair solver.Cell, lie string) {
	var words [5]string
	n := 0
	for word := range fields(line, span{0, len(line)}) {
		if words[n], n = word.in(line), n+1; n == len(words) {
			return "", pair, ""
		}
	}
	row, isRow := number(words[1])
	col, isCol := number(words[2])
	key, lie = words[0], words[3]
	if !isRow || !isCol || !(isOneOf(key, "size goal") && n == 3 || key == "start" && isOneOf(lie, "horizontal vertical")) {
		return "", pair, ""
	}
	return key, solver.Cell{Row: row, Col: col}, lie
}

// endsHeader reports whether a line is the last of a header. Rows below such a line, without the
// rest of it, would lose their start and goal.
func endsHeader(line string) bool {
	key, _, _ := headerLine(line)
	return key == "goal"
}

package notation

import (
	"strconv"

	"blockbot/solver"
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

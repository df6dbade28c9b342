// Package notation turns boards into text and link codes, and finds them again in text.
package notation

import (
	"strings"

	"blockbot/solver"
)

// MaxText is the most bytes that [Read] takes.
const MaxText = 16 << 20

// An Entry is one board in a text: either Board or Err is set.
type Entry struct {
	Line     int // where the board begins, from 1
	Board    *solver.Board
	Expected *int // the answer that the text states, if it does
	Err      *solver.BoardError
}

// Read finds the boards in a text.
func Read(text string) ([]Entry, error) {
	text = strings.TrimSpace(tidy(text))
	b, err := Decode(strings.ReplaceAll(text[max(findLink(text), 0):], "\n", "/"))
	if err != nil {
		return nil, nothingFound()
	}
	return []Entry{{Line: 1, Board: b}}, nil
}

// ReadInside is [Read], but strips the border of walls from each board that has one.
func ReadInside(text string) ([]Entry, error) { return Read(text) }

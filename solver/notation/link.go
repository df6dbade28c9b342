package notation

import (
	"strings"
	"unicode/utf8"

	"blockbot/solver"
)

// Decode returns the board in a link: what follows "#b=", which is a code from [Encode] or rows of
// digits joined by slashes. It ignores what hosts and sentences put after a link. Its errors are of
// type [*solver.BoardError].
func Decode(code string) (*solver.Board, error) {
	code = strings.TrimLeft(code, spaces)
	if !strings.HasPrefix(code, "v") {
		return decodeRows(code)
	}
	// The checksum vouches for a code, so it may end wherever its alphabet does.
	end := 0
	for end < len(code) && (isLetter(code[end]) || isDigit(code[end]) || code[end] == '-' || code[end] == '_') {
		end++
	}
	if code = strings.TrimRight(code[:end], "-_"); len(code) > maxLink {
		return nil, linkTooLong()
	}
	return Unpack(code)
}

// decodeRows is strict, since rows have no checksum: a lone row, a last slash or an ellipsis may
// each be what is left of a longer link.
func decodeRows(code string) (*solver.Board, error) {
	if end := strings.IndexAny(code, "#&?"); end >= 0 {
		code = code[:end]
	}
	rows := strings.TrimRightFunc(code, func(r rune) bool {
		return r >= utf8.RuneSelf || among(byte(r), spaces+closers+quotes+".,;:!>*_-")
	})
	if len(rows) > maxLink {
		return nil, linkTooLong()
	}
	if mentions(code, ".. …") {
		return nil, damagedLink()
	}
	rows = strings.ReplaceAll(strings.ReplaceAll(rows, "%2F", "/"), "%2f", "/")
	var grid [][]int
	for row := range strings.SplitSeq(rows, "/") {
		cells := make([]int, len(row))
		for col := range cells {
			cells[col] = int(row[col]) - '0'
		}
		grid = append(grid, cells)
	}
	b, err := solver.New(grid)
	if err != nil || len(grid) < 2 {
		return nil, damagedLink()
	}
	return b, nil
}

// findLink returns where the board begins in the first link of a text, or -1.
// A code with nothing around it counts as a link.
func findLink(text string) int {
	for _, mark := range [...]string{"#b=", "&b=", "?b="} {
		if at := strings.Index(text, mark); at >= 0 && !strings.HasPrefix(text[at:], mark+"[") {
			return at + len(mark)
		}
	}
	for _, mark := range [...]string{"/b/", `board="`} {
		if at := strings.Index(text, mark); at >= 0 && looksLikeCode(text[at+len(mark):]) {
			return at + len(mark)
		}
	}
	if code := strings.TrimLeft(text, spaces+quotes); looksLikeCode(code) {
		return len(text) - len(code)
	}
	return -1
}

func looksLikeCode(text string) bool {
	version, rest := cutVersion(text)
	return version > 0 && len(rest) > 4 && isLetter(rest[0]) && !strings.ContainsAny(rest[:4], spaces+"=")
}

package notation

import (
	"unicode/utf8"

	"blockbot/solver"
	"blockbot/solver/notation/internal/ascii"
)

// Decode returns the board in a link: what follows "#b=", which is a code from [Encode] or rows of
// digits joined by slashes. It ignores what hosts and sentences put after a link. Its errors are of
// type [*solver.BoardError].
func Decode(code string) (*solver.Board, error) {
	code = ascii.TrimLeft(code, spaces)
	if !ascii.HasPrefix(code, "v") {
		return decodeRows(code)
	}
	// The checksum vouches for a code, so it may end wherever its alphabet does.
	end := 0
	for end < len(code) && (isLetter(code[end]) || isDigit(code[end]) || code[end] == '-' || code[end] == '_') {
		end++
	}
	if code = ascii.TrimRight(code[:end], "-_"); len(code) > maxLink {
		return nil, linkTooLong()
	}
	return Unpack(code)
}

// decodeRows is strict, since rows have no checksum: a lone row, a last slash or an ellipsis may
// each be what is left of a longer link.
func decodeRows(code string) (*solver.Board, error) {
	if end := ascii.IndexAny(code, "#&?"); end >= 0 {
		code = code[:end]
	}
	end := len(code)
	for end > 0 && (code[end-1] >= utf8.RuneSelf || among(code[end-1], spaces+closers+quotes+".,;:!>*_-")) {
		end--
	}
	if end > maxLink {
		return nil, linkTooLong()
	}
	rows := ascii.ReplaceAll(ascii.Lower(code[:end]), "%2f", "/") + "/"
	stride := ascii.IndexByte(rows, '/') + 1
	b, err := solver.Blank(len(rows)/stride, stride-1)
	if err != nil || len(rows) == stride || len(rows)%stride != 0 || mentions(code, ".. …") {
		return nil, damagedLink()
	}
	for i := range len(rows) {
		cell := solver.Cell{Row: i / stride, Col: i % stride}
		if (rows[i] == '/') != (cell.Col == b.Cols()) || !among(rows[i], "01/") {
			return nil, damagedLink()
		}
		b.SetWall(cell, rows[i] == '1')
	}
	if b.Validate() != nil {
		return nil, damagedLink()
	}
	return b, nil
}

// findLink returns where the board begins in the first link of a text, or -1.
// A code with nothing around it counts as a link.
func findLink(text string) int {
	for _, mark := range [...]string{"#b=", "&b=", "?b="} {
		if at := ascii.Index(text, mark); at >= 0 && !ascii.HasPrefix(text[at:], mark+"[") {
			return at + len(mark)
		}
	}
	for _, mark := range [...]string{"/b/", `board="`} {
		if at := ascii.Index(text, mark); at >= 0 && looksLikeCode(text[at+len(mark):]) {
			return at + len(mark)
		}
	}
	if code := ascii.TrimLeft(text, spaces+quotes); looksLikeCode(code) {
		return len(text) - len(code)
	}
	return -1
}

func looksLikeCode(text string) bool {
	version, rest := cutVersion(text)
	return version > 0 && len(rest) > 4 && isLetter(rest[0]) && !ascii.ContainsAny(rest[:4], spaces+"=")
}

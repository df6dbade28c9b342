package notation

import (
	"iter"
	"unicode/utf8"

	"blockbot/solver/notation/internal/ascii"
)

// A span is a part of the text.
type span struct{ at, end int }

func (s span) in(text string) string { return text[s.at:s.end] }

// A row is a part of the text taken as cells, and what they come to.
type row struct {
	span
	width   int
	good    int  // the cells that are free or a wall
	packed  bool // a character to a cell, with nothing between
	picture bool // in . and #, not in 0 and 1
	wordy   bool // holds a word, as code and prose do
}

func (r row) clean() bool { return r.good == r.width && r.width > 0 }

// mostly reports whether r is a row by itself, though perhaps a damaged one.
func (r row) mostly() bool { return r.clean() || r.good >= 2 && 2*r.good > r.width }

// measure takes a part of the text as a row.
func measure(text string, s span) row {
	r := row{span: s}
	var last span
	var digits, marks int
	count := func(token string) {
		r.width++
		if _, ok := cellValue(token, false); ok {
			digits++
		} else if _, ok := cellValue(token, true); ok {
			marks++
		}
	}
	for last = range fields(text, s) {
		token := last.in(text)
		count(token)
		r.wordy = r.wordy || len(token) > 1 && !isDigit(token[0]) && !among(token[0], "-+.#")
	}
	if r.width == 1 && digits+marks == 0 && isPacked(last.in(text)) {
		r.width, r.packed, r.wordy = 0, true, false
		for cell := range characters(text, last) {
			count(cell.in(text))
		}
	}
	r.good, r.picture = max(digits, marks), marks > digits
	return r
}

// cells yields where each of the row's cells is.
func (r row) cells(text string) iter.Seq[span] {
	if r.packed {
		return characters(text, firstField(text, r.span))
	}
	return fields(text, r.span)
}

// cellValue reads a cell. A number may be written as NumPy and spreadsheets do: 1., 1.00, 1.0e+00.
func cellValue(token string, picture bool) (wall, ok bool) {
	switch {
	case picture:
		return token == "#", token == "#" || token == "."
	case token == "" || token[0] != '0' && token[0] != '1':
		return false, false
	case len(token) == 1:
		return token == "1", true
	}
	rest := token[1:]
	if among(rest[0], ".,") {
		rest = ascii.TrimLeft(rest[1:], "0")
	}
	return token[0] == '1', rest == "" || isOneOf(rest, "e+00 E+00 e+0 E+0 e0 E0")
}

// isPacked reports whether half or more of a word's characters are cells.
func isPacked(word string) bool {
	cells, others := countCells(word)
	return len(word) > 1 && cells >= others && !(isDigit(word[0]) && word[1] == '.')
}

// countCells counts the characters that could be cells, and the others that are not separators.
func countCells(text string) (cells, others int) {
	for _, c := range text {
		if c == '0' || c == '1' || c == '.' || c == '#' {
			cells++
		} else if c >= utf8.RuneSelf || !isSeparator(byte(c)) {
			others++
		}
	}
	return cells, others
}

func characters(text string, s span) iter.Seq[span] {
	return func(yield func(span) bool) {
		for at := s.at; at < s.end; {
			_, size := utf8.DecodeRuneInString(text[at:s.end])
			if !yield(span{at, at + size}) {
				return
			}
			at += size
		}
	}
}

func isSeparator(c byte) bool {
	switch c {
	case ' ', '\t', '\n', ',', ';', '|', '"', '\'', '`', '[', ']', '{', '}', '(', ')':
		return true
	}
	return false
}

// fields yields the words between separators, and an empty one wherever two delimiters meet between
// words. Where semicolons part the words, a comma is a decimal point.
func fields(text string, s span) iter.Seq[span] {
	return func(yield func(span) bool) {
		decimal := ascii.Contains(ascii.TrimRight(s.in(text), spaces+";"), ";")
		for at, first := s.at, true; ; first = false {
			from := at
			for at < s.end && isSeparator(text[at]) {
				at++
			}
			if at == s.end {
				return
			}
			if !first && at-from > 1 {
				for range delimiters(text[from:at]) - 1 {
					if !yield(span{from, from}) {
						return
					}
				}
			}
			for from = at; at < s.end && (!isSeparator(text[at]) || decimal && text[at] == ','); {
				at++
			}
			if !yield(span{from, at}) {
				return
			}
		}
	}
}

// delimiters counts the separators that each end a cell. Tabs do so only where they stand alone.
func delimiters(gap string) int {
	hard, tabs := 0, 0
	for i := range len(gap) {
		switch gap[i] {
		case ',', ';', '|':
			hard++
		case '\t':
			tabs++
		}
	}
	if hard > 0 || tabs == 0 || ascii.Contains(gap, "\n") {
		return hard
	}
	return tabs
}

func firstField(text string, s span) span {
	for field := range fields(text, s) {
		return field
	}
	return span{s.end, s.end}
}

// noteAfter finds the word that follows a sound packed row of some width: 00011 <- start.
func (r row) noteAfter(text string, width int) (note span, ok bool) {
	if r.clean() || r.width < 2 || width < 3 {
		return note, false
	}
	first := measure(text, firstField(text, r.span))
	return firstField(text, span{first.end, r.end}), first.packed && first.clean() && first.width == width
}

// resembles reports whether r has the outline of a row, whatever its cells: as many characters, if
// they are packed, or else as many short words.
func (r row) resembles(text string, other row) bool {
	if word := firstField(text, r.span); other.packed && r.width == 1 {
		return utf8.RuneCountInString(word.in(text)) == other.width && !isLetter(text[word.at])
	}
	return r.width == other.width && !r.wordy && r.width > 2
}

// endsEmpty reports whether the row ends in a cell and a delimiter, as if an empty cell came last.
func (r row) endsEmpty(text string) bool {
	line := ascii.TrimRight(r.in(text), spaces)
	return len(line) > 1 && among(line[len(line)-1], ",;") && isDigit(line[len(line)-2])
}

// margin counts the empty cells before a row's first. A spreadsheet may leave some on every row.
func (r row) margin(text string) int {
	lead := text[r.at:firstField(text, r.span).at]
	if !ascii.ContainsAny(lead, ",;") {
		return 0
	}
	return delimiters(lead)
}

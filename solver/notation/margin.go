package notation

import (
	"iter"

	"blockbot/solver"
	"blockbot/solver/notation/internal/ascii"
)

// What stands in the margins of a grid and is no part of it: labels, rulers, row numbers and a size.

// withoutLabel takes a bullet, "board.append", "row 2:" or "board =" off the front of a row. The
// last kind means that a fresh grid begins.
func (f *gridFinder) withoutLabel(line span) (rest span, fresh bool) {
	text := ascii.TrimLeft(line.in(f.layer), " >")
	for _, bullet := range [...]string{"- ", "* ", "• "} {
		if rest, ok := ascii.CutPrefix(text, bullet); ok && !ascii.Contains(rest, bullet) {
			text = rest
		}
	}
	line.at = line.end - len(text)
	if call, _, ok := ascii.Cut(text, "("); ok && mentions(call, ".push .append .add") && (label{name: call}).says(boardWords) {
		return span{line.at + len(call), line.end}, false
	}
	cut := max(ascii.LastIndexByte(text, ':'), ascii.LastIndexByte(text, '='))
	if cut < 1 {
		return line, false
	}
	rest = span{line.at + cut + 1, line.end}
	isRow := measure(f.layer, rest)
	if rows, _ := joinedRows(f.layer, rest); rows == nil && (!isRow.mostly() || isRow.width < 3) {
		return line, false
	}
	if a, ok := readAnswer(text); ok && a.labelled && a.alone || measure(f.layer, span{line.at, line.at + cut}).good > 1 {
		return line, false
	}
	return rest, text[cut] == '=' || !isDigit(text[cut-1])
}

func (f *gridFinder) isRuler(r row) bool {
	return r.width > 2 && countsUp(f.layer, r.cells(f.layer))
}

// dropRowNumbers removes a first column that counts the rows, where that cannot be chance.
func (f *gridFinder) dropRowNumbers(g *draft) {
	firsts := func(yield func(span) bool) {
		for _, r := range g.rows {
			if r.packed || !yield(firstField(f.layer, r.span)) {
				return
			}
		}
	}
	if len(g.rows) < 2 || len(g.rows) < 4 && !f.ruled || !countsUp(f.layer, firsts) {
		return
	}
	for i, r := range g.rows {
		g.rows[i] = measure(f.layer, span{firstField(f.layer, r.span).end, r.end})
	}
}

// statedSize reads a line that is "5", "5 7" or "5×7".
func statedSize(line string) (s size, ok bool) {
	line = ascii.Trim(line, spaces+",;")
	if len(line) > 16 {
		return s, false
	}
	cols := ascii.TrimLeft(line, "0123456789")
	rows := line[:len(line)-len(cols)]
	if cols == "" {
		cols = rows
	}
	s.rows, _ = number(rows)
	s.cols, _ = number(ascii.TrimLeft(ascii.ReplaceAll(cols, "×", "x"), " \t,;xX*"))
	return s, min(s.rows, s.cols) > 0 && max(s.rows, s.cols) <= solver.MaxSide
}

// countsUp reports whether words are 0, 1, 2… or 1, 2, 3…, as a ruler's are.
func countsUp(text string, words iter.Seq[span]) bool {
	next := -1
	for word := range words {
		n, ok := number(ascii.TrimSuffix(word.in(text), "."))
		if !ok || n != next && (next >= 0 || n > 1) {
			return false
		}
		next = n + 1
	}
	return next > 0
}

package notation

import (
	"strings"

	"blockbot/solver"
)

// A gridFinder finds boards that no one pair of brackets holds: rows on lines of their own.
type gridFinder struct {
	text   string // with its comments
	layer  string
	drafts []*draft

	grid    *draft // the one that the next row may belong to
	blanks  int    // the blank lines since the last line that was not
	spacing int    // the blank lines before the grid's last row
	above   row    // the last line, if it was no row: a title, a ruler, a size or a damaged row
	follows bool   // that line came straight after a board, and may be its answer
	ruled   bool   // a ruler stands above the grid
}

// withGrids returns the literals and the grids between them, in order.
func withGrids(text, layer string, literals []*draft) []*draft {
	f := gridFinder{text: text, layer: layer}
	at := 0
	for _, literal := range literals {
		f.scan(span{at, literal.at})
		f.drafts, at = append(f.drafts, literal), literal.end
	}
	f.scan(span{at, len(layer)})
	drafts := joinSquares(text, f.drafts)
	doubtFragments(text, drafts)
	return drafts
}

func (f *gridFinder) scan(s span) {
	for at := s.at; at < s.end; {
		line := span{at, lineEnd(f.layer[:s.end], at)}
		switch content := strings.Trim(line.in(f.layer), spaces); {
		case isBlank(line.in(f.text)):
			f.blanks++
		case strings.HasPrefix(content, savedMark):
			f.end()
			f.grid, line.end = readHeader(f.layer[:s.end], line)
		default:
			f.take(line)
			f.blanks = 0
		}
		at = line.end + 1
	}
	f.end()
}

// isBlank counts a spreadsheet's empty row and a table's rule as blank lines.
func isBlank(line string) bool { return strings.Trim(line, spaces+`,;|-+=:>"`) == "" }

// take reads a line that is not blank.
func (f *gridFinder) take(line span) {
	line, fresh := f.withoutLabel(line)
	if fresh {
		f.end()
	}
	if rows, own := joinedRows(f.layer, line); own {
		f.end()
		f.addJoined(line.at, rows)
		return
	} else if rows != nil {
		for _, r := range rows {
			f.add(r)
			f.blanks = 0
		}
		return
	}

	r := measure(f.layer, line)
	if f.continues(r) || f.begins(r) {
		f.add(r)
		return
	}
	follows := f.grid != nil && f.blanks <= f.spacing
	f.end()
	if words := slashedWords(f.layer, line); words != nil {
		for _, rows := range words {
			f.addJoined(rows[0].at, rows)
		}
		return
	}
	f.above, f.follows = r, follows
}

// withoutLabel takes a bullet, "board =" or "row 2:" off the front of a row. Any label but a
// numbered one means that a fresh grid begins.
func (f *gridFinder) withoutLabel(line span) (rest span, fresh bool) {
	text := strings.TrimLeft(line.in(f.layer), " >")
	for _, bullet := range [...]string{"- ", "* ", "• "} {
		text = strings.TrimPrefix(text, bullet)
	}
	line.at = line.end - len(text)
	cut := max(strings.LastIndexByte(text, ':'), strings.LastIndexByte(text, '='))
	if cut < 1 {
		return line, false
	}
	rest = span{line.at + cut + 1, line.end}
	isRow := measure(f.layer, rest)
	if rows, _ := joinedRows(f.layer, rest); rows == nil && (!isRow.mostly() || isRow.width < 3) {
		return line, false
	}
	if measure(f.layer, span{line.at, line.at + cut}).good > 1 {
		return line, false
	}
	return rest, text[cut] == '=' || !isDigit(text[cut-1])
}

// adjoins reports whether a row here would be the next of the grid, rather than the first of another.
func (f *gridFinder) adjoins(r row) bool {
	switch g := f.grid; {
	case g == nil:
		return false
	case len(g.rows) == 0, f.blanks == 0, f.blanks == f.spacing:
		return true
	case g.size != nil:
		return !g.complete()
	default:
		return len(g.rows) == 1 && r.width == g.width()
	}
}

// continues reports whether r belongs to the grid. In doubt it does: as a damaged row it is an
// error, whereas left out it would make another board.
func (f *gridFinder) continues(r row) bool {
	if !f.adjoins(r) {
		return false
	}
	g := f.grid
	if len(g.rows) == 0 {
		return r.mostly()
	}
	if _, isNumber := statedSize(r.in(f.layer)); isNumber || strings.Trim(r.in(f.layer), spaces) == "0" {
		return r.clean() && !g.complete() || r.width == g.width() && (g.size == nil || !g.complete())
	}
	if r.mostly() && r.picture != g.rows[0].picture { // a banner, unless it is dots for rows left out
		return len(g.rows) > 1 && !g.complete() && strings.Contains(r.in(f.layer), ".")
	}
	return r.mostly() || f.isDamaged(r, g.width())
}

// begins reports whether r is the first row of a grid, or the second after one that was taken for a size.
func (f *gridFinder) begins(r row) bool {
	if _, isNumber := statedSize(r.in(f.layer)); isNumber {
		return r.clean() && f.above.clean() && f.above.width == r.width && f.blanks == 0
	}
	return r.mostly() && !f.isRuler(r)
}

// isDamaged reports whether a line that is no row by itself is one beside rows of some width.
func (f *gridFinder) isDamaged(r row, width int) bool {
	if r.good >= max(width, 3) { // a row and a note
		_, isAnswer := readAnswer(r.in(f.layer))
		return !isAnswer
	}
	if first := firstField(f.layer, r.span); r.width > 1 && width > 2 {
		if word := measure(f.layer, first); word.packed && word.clean() && word.width == width {
			return true // a packed row and a note
		}
	}
	return r.width == width && width > 1 && (r.good > 0 && !r.wordy || 2*r.good >= width && width > 2 || isNumeric(r.in(f.layer)))
}

func isNumeric(line string) bool { return strings.Trim(line, spaces+",;|.-0123456789") == "" }

func (f *gridFinder) isRuler(r row) bool {
	return r.width > 2 && countsUp(f.layer, r.cells(f.layer))
}

// add puts r in the grid, or begins one with it and looks again at the line above.
func (f *gridFinder) add(r row) {
	if f.adjoins(r) && (len(f.grid.rows) == 0 || f.continues(r)) {
		if len(f.grid.rows) > 0 {
			f.spacing = f.blanks
		}
		f.grid.rows, f.grid.end = appendRow(f.grid.rows, r), r.end
		return
	}
	above, follows := f.above, f.follows
	f.end()
	g := f.newDraft(r.at, []row{r})
	switch stated, isNumber := statedSize(above.in(f.layer)); {
	case above.width == 0:
	case endsHeader(above.in(f.layer)):
		g.doubt(badHeader, g.at)
	case f.isRuler(above):
		f.ruled = above.width == r.width-1
	case above.clean() && above.width == r.width, !isNumber && f.blanks == 0 && f.isDamaged(above, r.width):
		g.at, g.rows = above.at, []row{above, r}
	case isNumber && (f.blanks == 0 || !follows):
		g.at, g.size = above.at, &stated
	}
	f.grid = g
}

func (f *gridFinder) addJoined(at int, rows []row) {
	d := f.newDraft(at, rows)
	d.joined = true
	f.drafts = append(f.drafts, d)
}

func (f *gridFinder) newDraft(at int, rows []row) *draft {
	return &draft{span: span{at, rows[len(rows)-1].end}, rows: rows, loose: true, label: labelBefore(f.layer, at, label{})}
}

// end closes the grid, if there is one.
func (f *gridFinder) end() {
	if g := f.grid; g != nil {
		f.dropRowNumbers(g)
		for _, r := range g.rows {
			if !g.complete() && !isBalanced(r.in(f.layer)) && !g.rows[0].packed {
				g.doubt(unclosed, r.at)
			}
		}
		f.drafts = append(f.drafts, g)
	}
	f.grid, f.above, f.spacing, f.ruled = nil, row{}, 0, false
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

func isBalanced(text string) bool {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '[', '{', '(':
			depth++
		case ']', '}', ')':
			depth--
		}
	}
	return depth == 0
}

// statedSize reads a line that is "5", "5 7" or "5×7".
func statedSize(line string) (s size, ok bool) {
	line = strings.Trim(line, spaces+",;")
	if len(line) > 16 {
		return s, false
	}
	cols := strings.TrimLeft(line, "0123456789")
	rows := line[:len(line)-len(cols)]
	if cols == "" {
		cols = rows
	}
	s.rows, _ = number(rows)
	s.cols, _ = number(strings.TrimLeft(strings.Replace(cols, "×", "x", 1), " \t,;xX*"))
	return s, min(s.rows, s.cols) > 0 && max(s.rows, s.cols) <= solver.MaxSide
}

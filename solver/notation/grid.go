package notation

import "blockbot/solver/notation/internal/ascii"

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
	title   row    // the line above the grid, if that could yet be its first row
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
		switch content := ascii.Trim(line.in(f.layer), spaces); {
		case isBlank(line.in(f.text)):
			f.blanks++
		case ascii.HasPrefix(content, savedMark):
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
func isBlank(line string) bool { return ascii.Trim(line, spaces+`,;|-+=:>"`) == "" }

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

	if words := slashedWords(f.layer, line); words != nil {
		f.end()
		for _, rows := range words {
			f.addJoined(rows[0].at, rows)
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
	f.above, f.follows = r, follows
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
	if _, isNumber := statedSize(r.in(f.layer)); isNumber || ascii.Trim(r.in(f.layer), spaces) == "0" {
		return r.clean() && !g.complete() || r.width == g.width() && (g.size == nil || !g.complete())
	}
	if r.mostly() && r.picture != g.rows[0].picture { // a banner, unless it is dots for rows left out
		return len(g.rows) > 1 && !g.complete() && ascii.Contains(r.in(f.layer), ".")
	}
	return r.mostly() || f.isDamaged(r, g.width()) || g.lacksOneRow() && r.resembles(f.layer, g.rows[0])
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
	if cells, others := countCells(r.in(f.layer)); others <= 1 && cells >= max(width-1, 3) {
		return true // a packed row, broken up
	}
	if _, ok := r.noteAfter(f.layer, width); ok {
		return true
	}
	if r.width != width || width == 1 {
		return false
	}
	return r.good > 0 && !r.wordy || 2*r.good >= width && width > 2 || isNumeric(r.in(f.layer))
}

func isNumeric(line string) bool { return ascii.Trim(line, spaces+",;|.-0123456789") == "" }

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
	case f.blanks == 0 && ascii.ContainsAny(above.in(f.layer), "0123456789"):
		f.title = above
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
		if g.lacksOneRow() && f.title.resembles(f.layer, g.rows[0]) {
			g.at, g.rows = f.title.at, append([]row{f.title}, g.rows...)
		}
		if !g.complete() && len(g.rows) > 0 && !g.rows[0].packed {
			f.checkOutline(g)
		}
		f.drafts = append(f.drafts, g)
	}
	f.grid, f.above, f.title, f.spacing, f.ruled = nil, row{}, row{}, 0, false
}

// checkOutline doubts a rectangle that may be two boards side by side, or what is left of a literal.
func (f *gridFinder) checkOutline(g *draft) {
	first := ascii.Trim(g.rows[0].in(f.layer), spaces)
	if ascii.Contains(first, "   ") && first[1] == ' ' && first[2] != ' ' {
		g.doubt(ambiguous, g.at)
	}
	for _, r := range g.rows {
		if !isBalanced(r.in(f.layer)) {
			g.doubt(unclosed, r.at)
		}
	}
	next := ascii.TrimLeft(f.layer[g.end:], spaces+",")
	if next != "" && among(next[0], "]}") && ascii.Contains(first, next[:1]) {
		g.doubt(unclosed, g.at)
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

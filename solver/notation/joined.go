package notation

import "blockbot/solver/notation/internal/ascii"

// joinedRows reads a line that holds several rows. Rows in brackets may go on over more lines; rows
// joined in any other way are a board of their own.
func joinedRows(text string, line span) (rows []row, own bool) {
	for _, closer := range [...]string{"]", "}", ")"} {
		if rows := splitRows(text, line, closer, 2, row.mostly); rows != nil {
			return rows, false
		}
	}
	for _, joiner := range [...]string{"/", `\n`, ";", "|"} {
		if rows := splitRows(text, line, joiner, 3, row.mostly); rows != nil {
			return rows, true
		}
	}
	for _, joiner := range [...]string{",", " "} {
		if rows := splitRows(text, line, joiner, 3, func(r row) bool { return r.packed && r.mostly() }); rows != nil {
			return rows, true
		}
	}
	return nil, false
}

// splitRows returns the rows that a joiner parts a line into, if there are several and it parts the
// line into nothing else.
func splitRows(text string, line span, joiner string, leastWidth int, isRow func(row) bool) []row {
	if !ascii.Contains(line.in(text), joiner) {
		return nil
	}
	var rows []row
	for at := line.at; at <= line.end; {
		piece, _, _ := ascii.Cut(text[at:line.end], joiner)
		s := span{at, at + len(piece)}
		at = s.end + len(joiner)
		if among(joiner[0], closers) { // a row keeps its own brackets
			s = span{s.end - len(ascii.TrimLeft(piece, spaces+",;")), min(at, line.end)}
		}
		switch r := measure(text, s); {
		case r.width == 0 && joiner != "/":
		case r.width < leastWidth || r.wordy || !isRow(r):
			return nil
		default:
			rows = appendRow(rows, r)
		}
	}
	if len(rows) < 2 {
		return nil
	}
	return rows
}

// slashedWords finds boards such as 00011/00010/01011 in a line of prose. Narrower ones look like
// dates and fractions, and count only if they begin as a board must.
func slashedWords(text string, line span) (boards [][]row) {
	if !ascii.Contains(line.in(text), "/") {
		return nil
	}
	for word := range fields(text, line) {
		content := word.in(text)
		content = content[ascii.LastIndexByte(content, '=')+1:]
		word.at = word.end - len(content)
		for word.end > word.at && !isLetter(text[word.end-1]) && !isDigit(text[word.end-1]) && text[word.end-1] != '/' {
			word.end--
		}
		first, _, found := ascii.Cut(content, "/")
		if !found || first != "00" && len(first) < 3 || !measure(text, span{word.at, word.at + len(first)}).mostly() {
			continue
		}
		var rows []row
		for word.at <= word.end {
			piece, _, _ := ascii.Cut(word.in(text), "/")
			rows = appendRow(rows, measure(text, span{word.at, word.at + len(piece)}))
			word.at += len(piece) + 1
		}
		boards = append(boards, rows)
	}
	return boards
}

package notation

import (
	"blockbot/solver"
	"blockbot/solver/notation/internal/ascii"
)

const maxDepth = 64

// A bracket is an opener that has not been closed yet, and what has been seen since.
type bracket struct {
	at    int
	label label

	rows    []row
	since   int  // where the last thing inside ended
	nested  bool // there have been brackets inside
	junk    span // the first thing inside that is not a row; empty if there is none
	drafts  int  // how many drafts there were at the opener
	tallest int  // the most rows in any draft inside
}

// A literalFinder finds brackets that hold rows in brackets, whatever the language.
type literalFinder struct {
	text   string
	open   []bracket
	drafts []*draft
}

// findLiterals returns drafts that do not overlap, in order.
func findLiterals(text string) ([]*draft, *solver.BoardError) {
	f := literalFinder{text: text}
	for at := range len(text) {
		switch text[at] {
		case '[', '{', '(':
			if len(f.open) == maxDepth {
				err := tooLarge(maxDepth, "the nesting of brackets", "levels")
				err.Line = lineAt(text, at)
				return nil, err
			}
			f.push(at)
		case ']', '}', ')':
			f.closeUpTo(openers[ascii.IndexByte(closers, text[at])], at)
		}
	}
	for len(f.open) > 0 {
		f.pop(len(text), false)
	}
	return f.drafts, nil
}

func (f *literalFinder) push(at int) {
	var outer label
	if len(f.open) > 0 {
		parent := &f.open[len(f.open)-1]
		parent.nested, outer = true, parent.label
	}
	f.open = append(f.open, bracket{at: at, since: at + 1, label: labelBefore(f.text, at, outer), drafts: len(f.drafts)})
}

// closeUpTo closes the nearest bracket of a kind, and any left open inside it.
// A closer without an opener is only punctuation.
func (f *literalFinder) closeUpTo(opener byte, at int) {
	for depth := len(f.open) - 1; depth >= 0; depth-- {
		if f.text[f.open[depth].at] == opener {
			for len(f.open) > depth+1 {
				f.pop(at, false)
			}
			f.pop(at, true)
			return
		}
	}
}

// pop ends the innermost bracket, and tells the one around it what that was.
func (f *literalFinder) pop(at int, closed bool) {
	b := f.open[len(f.open)-1]
	f.open = f.open[:len(f.open)-1]
	whole := span{b.at, at}
	if closed {
		whole.end++
	}
	if b.nested && !isGlue(f.text[b.since:at]) {
		b.spoil(span{b.since, at})
	}

	var asRow *row
	switch {
	case !b.nested && closed && isSubscript(f.text, whole):
		return
	case !b.nested && closed && len(f.open) > 0:
		asRow = new(measure(f.text, span{b.at + 1, at}))
	case f.text[b.at] == '(' && len(b.rows) == 1 && b.junk.end == 0 && closed: // array([0, 0, 1])
		asRow = &b.rows[0]
	default:
		f.finish(&b, whole, closed)
	}
	if len(f.open) > 0 {
		parent := &f.open[len(f.open)-1]
		parent.tallest = max(parent.tallest, b.tallest)
		parent.add(f.text, whole, asRow)
	}
}

// add notes something that stood inside b. It is a row if only a constructor leads up to it.
func (b *bracket) add(text string, item span, asRow *row) {
	lead := b.since + ascii.LastIndexByte(text[b.since:item.at], ',') + 1
	if !isGlue(text[b.since:lead]) {
		b.spoil(span{b.since, lead})
	}
	if asRow != nil && isConstructor(text[lead:item.at]) {
		b.rows = appendRow(b.rows, *asRow)
	} else {
		b.spoil(span{lead, item.end})
	}
	b.since = item.end
}

func (b *bracket) spoil(junk span) {
	if b.junk.end == 0 {
		b.junk = junk
	}
}

// finish makes a draft of a bracket's rows, unless it is a block of code or holds a better draft.
func (f *literalFinder) finish(b *bracket, whole span, closed bool) {
	lostCloser := !closed && len(b.rows) > 0 && b.tallest > 0 && f.drafts[len(f.drafts)-1].flaw == unclosed
	if len(b.rows) <= b.tallest && !lostCloser {
		if f.text[b.at] == '{' && len(f.drafts) == b.drafts+1 {
			readObject(f.text, whole, closed, f.drafts[b.drafts])
		}
		return
	}
	junk := b.junk.in(f.text)
	if junk != "" && b.junk.at < b.rows[0].at && (!closed || ascii.ContainsAny(junk, "=;:")) {
		return
	}

	d := &draft{span: whole, rows: b.rows, label: b.label}
	junkAt := b.junk.end - len(ascii.TrimLeft(junk, spaces+","))
	switch {
	case !closed:
		d.end = b.since
		d.doubt(unclosed, d.at)
	case ascii.ContainsAny(junk, "*+") || mentions(junk, "for repeat fill") || hasOperator(f.text, whole):
		d.doubt(computed, d.at)
	case junk != "" && junkAt < b.junk.end && isDigit(f.text[junkAt]): // cells without their opener
		d.doubt(unclosed, junkAt)
	case junk != "":
		d.doubt(ambiguous, junkAt)
	}
	f.drafts = append(f.drafts[:b.drafts], d)
	b.tallest = max(b.tallest, len(b.rows))
}

// isGlue reports whether text is only what may stand between rows, in a file or a quotation of one.
func isGlue(text string) bool { return ascii.Trim(text, spaces+`,;#>\`) == "" }

// isSubscript tells an index, an array's size or a part of a type from a row: a[0][1], new int[5], []int.
func isSubscript(text string, s span) bool {
	if text[s.at] != '[' || ascii.ContainsAny(ascii.Trim(text[s.at+1:s.end-1], spaces), spaces+","+quotes) {
		return false
	}
	before := s.at > 0 && (isWordPart(text[s.at-1]) || among(text[s.at-1], "])"))
	after := s.end < len(text) && (isLetter(text[s.end]) || among(text[s.end], "[{"))
	return before || after
}

// hasOperator reports whether a literal is turned over, repeated, or joined to another: [[0, 0]] * 3.
func hasOperator(text string, s span) bool {
	if rest, _ := ascii.CutPrefix(text[s.end:], ")"); beginsWith(rest, "[::- .T .transpose( .reverse( .concat(") {
		return true
	}
	after := ascii.TrimLeft(text[s.end:], " ")
	if ascii.HasPrefix(after, "*") || ascii.HasPrefix(after, "+") {
		operand := ascii.TrimLeft(after[1:], " ")
		if operand != "" && (isDigit(operand[0]) || isLetter(operand[0]) || among(operand[0], "[(")) {
			return true
		}
	}
	before := ascii.TrimRight(text[:s.at], " ")
	if ascii.HasSuffix(before, "*") || ascii.HasSuffix(before, "+") {
		operand := ascii.TrimRight(before[:len(before)-1], " ")
		return operand != "" && (isDigit(operand[len(operand)-1]) || among(operand[len(operand)-1], "])"))
	}
	return false
}

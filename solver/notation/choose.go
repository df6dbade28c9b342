package notation

import (
	"blockbot/solver"
	"blockbot/solver/notation/internal/ascii"
)

// A verdict is what a draft is taken for. Only those with the highest in a text count.
type verdict int

const (
	noise         verdict = iota
	computedArray         // [[0] * n for ...], which solutions are full of
	table                 // of directions, offsets or poses
	computedBoard
	perhapsBoard // too small to tell from a table
	surelyBoard
)

// choose returns the drafts that are meant as boards, and the error for when there are none.
func choose(text string, drafts []*draft) ([]*draft, *solver.BoardError) {
	content := span{len(text) - len(ascii.TrimLeft(text, spaces)), len(ascii.TrimRight(text, spaces+",;"))}
	firstLineEnd := lineEnd(text, content.at)

	var chosen []*draft
	best := noise
	for _, d := range drafts {
		place := amongOthers
		if d.end >= content.end && d.at <= content.at {
			place = wholeText
		} else if d.at <= firstLineEnd && len(drafts) == 1 && isLast(text[d.end:]) {
			place = wholeStatement
		}
		v := d.judge(place)
		if v > best {
			best, chosen = v, chosen[:0]
		}
		if v == best {
			chosen = append(chosen, d)
		}
	}

	var err *solver.BoardError
	switch {
	case best >= perhapsBoard:
		return chosen, nil
	case best == table:
		err = tables.err()
	case best != noise:
		err = computed.err()
	case mentions(text, ".fill(0 zeros( [0]*"):
		return nil, computed.err()
	case content.at < content.end && isOneOf(content.in(text), "[] {}"):
		return []*draft{{span: content}}, nil
	default:
		return nil, nothingFound()
	}
	err.Line = lineAt(text, chosen[0].at)
	return nil, err
}

// A place is how much of the text a draft is.
type place int

const (
	amongOthers place = iota
	wholeStatement
	wholeText
)

// isLast reports whether rest, which follows a draft, holds no more than the end of its statement.
func isLast(rest string) bool {
	rest = ascii.TrimLeft(rest, spaces+closers+quotes+",;")
	return rest == "" || ascii.HasPrefix(rest, "expected:")
}

func (d *draft) judge(p place) verdict {
	rows, cols := len(d.rows), d.width()
	var cells, good, clean, wordy int
	for _, r := range d.rows {
		cells, good = cells+r.width, good+r.good
		if r.clean() {
			clean++
		} else if r.wordy {
			wordy++
		}
	}
	named := d.label.says(boardWords)
	tabular := d.label.code && d.label.says(tableWords) && !(named && min(rows, cols) > 2)
	small := min(rows, cols) == 1 || cols == 2 || rows == 2 && cols < 5

	switch {
	case d.size != nil && (clean > 0 || d.size.exact), d.start != nil, d.flaw == badHeader, d.flaw == newer:
		return surelyBoard
	case d.flaw == computed && (rows == 1 || cols < 3):
		return d.judgeComputed(named || p != amongOthers)
	case d.loose && rows == 1:
		return d.judgeLoneRow(p)
	case d.loose && clean <= wordy && wordy > 0:
		return noise
	case p == wholeText:
		return surelyBoard
	case d.loose && (cols == 1 || d.rows[0].picture && !ascii.Contains(d.in(d.layer), ".")):
		return noise // numbers down a margin, or a banner
	case d.label.code && d.label.says(stateWords), tabular && min(rows, cols) < 5:
		return table
	case named && (!small || good == cells) && (good > 0 || wordy == 0 || rows == cols):
		return surelyBoard
	case good == 0 || wordy == rows:
		return noise
	case 4*good < 3*cells, min(rows, cols) < 5 && good < cells && ascii.Contains(d.in(d.layer), "-1"):
		return table
	case !small, rows > 1 && d.expected != nil && !d.label.code:
		return surelyBoard
	case p == wholeStatement, rows > 1 && !d.label.code:
		return perhapsBoard
	}
	return table
}

func (d *draft) judgeComputed(named bool) verdict {
	switch r := d.rows[0]; {
	case !r.clean():
		return noise
	case named && ascii.Contains(r.in(d.layer), "0"):
		return computedBoard
	}
	return computedArray
}

// judgeLoneRow takes one row for a board only where there is nothing else. Even then it may be a
// board that has lost its line breaks.
func (d *draft) judgeLoneRow(p place) verdict {
	r := d.rows[0]
	if p == amongOthers || r.wordy || d.label.code {
		return noise
	}
	side := 3
	for side*side < r.width {
		side++
	}
	if side*side == r.width && !r.packed || ascii.ContainsAny(d.in(d.layer), openers+closers) {
		d.doubt(ambiguous, d.at)
	}
	return perhapsBoard
}

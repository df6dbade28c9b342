package notation

import "blockbot/solver/notation/internal/ascii"

// A blank line may part two boards, or be a slip within one. These rules decide, and where they
// cannot, they say so.

// joinSquares joins grids that only blank lines part, where together they make a square.
func joinSquares(text string, drafts []*draft) []*draft {
	joined := drafts[:0]
	for len(drafts) > 0 {
		d := drafts[0]
		rows, n := len(d.rows), 1
		for ; rows < d.width() && n < len(drafts) && couldJoin(text, drafts[n-1], drafts[n]); n++ {
			rows += len(drafts[n].rows)
		}
		if rows != d.width() {
			n = 1
		}
		for _, part := range drafts[1:n] {
			d.rows, d.end = append(d.rows, part.rows...), part.end
		}
		joined, drafts = append(joined, d), drafts[n:]
	}
	return joined
}

func couldJoin(text string, a, b *draft) bool {
	return isOpenEnded(a) && isOpenEnded(b) && a.flaw == "" && b.flaw == "" &&
		a.width() == b.width() && isBlank(text[a.end:b.at])
}

// isOpenEnded reports whether nothing but the lines around it shows where a draft begins and ends.
func isOpenEnded(d *draft) bool { return d.loose && d.size == nil && !d.joined }

// doubtFragments marks neighbours that could as well be the parts of one board.
func doubtFragments(text string, drafts []*draft) {
	for i := 1; i < len(drafts); i++ {
		if a, b := drafts[i-1], drafts[i]; areFragments(text[a.end:b.at], a, b) {
			a.doubt(ambiguous, b.at)
			b.doubt(ambiguous, b.at)
		}
	}
}

func areFragments(between string, a, b *draft) bool {
	if len(a.rows) == 0 || len(b.rows) == 0 || a.rows[0].picture != b.rows[0].picture || !a.loose && !b.loose {
		return false
	}
	sameWidth := a.width() == b.width() || a.rows[0].width == b.rows[len(b.rows)-1].width
	if !isOpenEnded(a) || !isOpenEnded(b) {
		// Rows straight after a closer, or a long line of rows that was wrapped.
		touching := ascii.Count(between, '\n') <= 1 && isBlank(between) && a.size == nil && b.size == nil
		if a.joined && b.joined {
			return touching && sameWidth && !a.square() && !b.square() && len(a.rows)+len(b.rows) <= a.width()
		}
		return touching && (sameWidth || b.loose && !b.joined && len(b.rows) > 1 && ascii.Contains(between, ","))
	}

	short, tall := a, b
	if len(a.rows) > len(b.rows) {
		short, tall = b, a
	}
	lone := len(short.rows) == 1 && short.width() > 2 && !short.label.code && !short.rows[0].wordy
	unfinished := sameWidth && len(a.rows)+len(b.rows) <= a.width()
	if isBlank(between) {
		uneven := sameWidth && !a.square() && !b.square() && len(a.rows) != len(b.rows)
		return lone && (sameWidth || !tall.square()) || uneven || unfinished && len(a.rows)+len(b.rows) >= a.width()-1
	}
	oneLine := !ascii.Contains(ascii.Trim(between, spaces), "\n")
	return oneLine && (lone && sameWidth || unfinished)
}

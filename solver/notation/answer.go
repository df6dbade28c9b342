package notation

import "blockbot/solver/notation/internal/ascii"

// Words, in lower case, that come before a board's answer, before some other number, and after an answer.
const (
	answerWords = "ans expect result output want should give tobe equal moves 답 기댓 기대 결과 출력"
	otherWords  = "wrong got actual not sample example case 예제 실행 오답"
	unitWords   = "move step sec 초"
)

// findAnswers gives each draft the answer that the text states for it, before the next draft begins.
func findAnswers(text string, all []*draft) {
	var drafts []*draft
	for _, d := range all {
		if len(all) == 1 || !d.isLoneRow() { // beside boards, what looks like a row may be an answer: 101
			drafts = append(drafts, d)
		}
	}
	taken := 0 // up to here, the text is about earlier drafts
	for i, d := range drafts {
		limit := len(text)
		if i+1 < len(drafts) {
			limit = max(drafts[i+1].at, d.end)
		}
		before := text[min(max(taken, d.at-reach), d.at):d.at]
		taken = d.end
		if d.expected != nil || len(d.rows) == 0 {
			continue
		}
		after := text[d.end:min(limit, d.end+4*reach)]
		above := answerAbove(before)
		n, ok := answerBefore(before)
		if !ok && above.labelled {
			n, ok = above.moves, true
		}
		if !ok {
			var length int
			n, length = answerAfter(after, above.alone, limit < len(text))
			taken, ok = taken+length, length > 0
		}
		if !ok && !d.commented {
			n, ok = answerByName(after, d.label.name)
		}
		if ok && !isRowNumber(text, d, n) {
			d.expected = new(n)
		}
	}
}

// answerBefore finds the 7 in assertEquals(7, solution(…
func answerBefore(before string) (int, bool) {
	before = before[ascii.LastIndexByte(before, '\n')+1:]
	_, call, _ := ascii.Cut(ascii.Lower(before[ascii.LastIndexByte(before, ';')+1:]), "eq")
	_, arguments, _ := ascii.Cut(call, "(")
	first, _, _ := ascii.Cut(arguments, ",")
	return number(ascii.Trim(first, spaces))
}

// answerAfter looks at the rest of the board's line and at the next line that says anything. It
// returns the answer and how much of the text it took, or zeros. A numbered board has a bare number
// above it. If more is true, another draft begins where the text ends.
func answerAfter(after string, numbered, more bool) (n, length int) {
	var heading string // "output:", with the number on the next line
	blanks := 0
	for length < len(after) {
		line := after[length:min(lineEnd(after, length)+1, len(after))]
		sameLine := length == 0
		length += len(line)
		a, ok := readAnswer(heading + line)
		switch {
		case ok && (sameLine || a.labelled):
			return a.moves, length
		case ok:
			// A bare number may instead be the next board's: "2. [[…", or "# 2" above it. Or it may
			// be the first of a column of them.
			rest := after[length:]
			opensNext := more && !ascii.Contains(rest, "\n")
			_, inColumn := number(ascii.Trim(rest[:lineEnd(rest, 0)], spaces))
			if !a.alone || more && !ascii.HasSuffix(line, "\n") || opensNext && blanks > 0 || numbered || inColumn {
				return 0, 0
			}
			return a.moves, length
		case isBlank(line):
			if !sameLine {
				blanks++
			}
		case ascii.Trim(line, punctuation) == "", sameLine:
		case heading == "" && a.labelled && !ascii.ContainsAny(line, "0123456789="):
			heading = ascii.TrimSuffix(line, "\n") + " "
		default:
			return 0, 0
		}
	}
	return 0, 0
}

// answerAbove reads the line above a board, if that ends in a number.
func answerAbove(before string) answer {
	above := ascii.TrimRight(before[:max(ascii.LastIndexByte(before, '\n'), 0)], spaces)
	if a, ok := readAnswer(above[ascii.LastIndexByte(above, '\n')+1:]); ok && a.alone {
		return a
	}
	return answer{}
}

// answerByName finds the 7 in solution(board) == 7, for a board that was given that name.
func answerByName(after, name string) (int, bool) {
	if name == "" {
		return 0, false
	}
	before, rest, found := ascii.Cut(after, "("+name+")")
	call := before[ascii.LastIndexByte(before, '\n')+1:]
	if !found || !ascii.Contains(ascii.Lower(call), "sol") || ascii.HasPrefix(rest, ":") {
		return 0, false
	}
	if n, ok := answerBefore(call); ok {
		return n, true
	}
	a, ok := readAnswer(rest[:lineEnd(rest, 0)])
	return a.moves, ok
}

// isRowNumber reports whether n only goes on counting the rows in comments beside them.
func isRowNumber(text string, d *draft, n int) bool {
	rows := len(d.rows)
	if rows < 2 || n != rows && n != rows-1 {
		return false
	}
	beside := text[d.rows[rows-2].end:d.rows[rows-1].at]
	a, ok := readAnswer(beside[:lineEnd(beside, 0)])
	return ok && a.moves == n-1
}

// punctuation is what may stand between a board and its answer.
const punctuation = spaces + closers + quotes + `,;|#/*=<>!-:.\`

type answer struct {
	moves    int
	labelled bool // a word says that it is the answer
	alone    bool // nothing follows it but a unit
}

// readAnswer reads a line such as "), 7)", "# 7" or "expected: 7".
func readAnswer(line string) (a answer, ok bool) {
	at := 0
	for at < len(line) && !isDigit(line[at]) {
		if !isWordPart(line[at]) && !among(line[at], punctuation) && line[at] != '(' {
			return a, false
		}
		at++
	}
	lead := ascii.Lower(line[:at])
	words := ascii.Trim(ascii.ReplaceAll(lead, "endl", ""), punctuation)
	a.labelled = words != "" && mentions(words, answerWords) && !mentions(words, otherWords)
	rest := ascii.TrimLeft(line[at:], "0123456789")
	if a.moves, ok = number(line[at : len(line)-len(rest)]); !ok || words != "" && !a.labelled {
		return a, false
	}

	// Code that begins its own count, a negative number, and the digits of a name or a size.
	assigned := a.labelled && ascii.HasSuffix(ascii.TrimRight(lead, spaces), " =") || ascii.HasSuffix(lead, words+"=")
	if assigned && words != "" && !ascii.ContainsAny(lead, "#/") && !mentions(words, "expect want") ||
		at > 0 && (line[at-1] == '-' || isLetter(line[at-1]) || line[at-1] == '_') ||
		ascii.HasPrefix(rest, ":") || ascii.HasPrefix(rest, "×") {
		return a, false
	}
	next := ascii.TrimLeft(rest, punctuation)
	a.alone = beginsWith(next, unitWords) || next == "" && !ascii.HasPrefix(rest, ".")
	gluedOn := rest != "" && (isLetter(rest[0]) || !a.labelled && (isWordPart(rest[0]) || rest[0] == '.'))
	return a, a.alone || !gluedOn && (next == "" || !isDigit(next[0]))
}

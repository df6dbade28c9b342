package notation

import "blockbot/solver/notation/internal/ascii"

// deepestComment allows for a commented-out board that has comments of its own, commented out again.
const deepestComment = 2

// layers returns the text without its comments, then the comments without theirs, and so on.
// What a layer leaves out is blanked, so a place in one is the same place in all.
func layers(text string) []string {
	var all []string
	for text != "" && len(all) <= deepestComment {
		var code string
		code, text = splitComments(text)
		all = append(all, code)
	}
	return all
}

// splitComments returns "" for the comments if there are none. It does not track strings: prose has
// apostrophes, and a board in a string is still a board.
func splitComments(text string) (code, comments string) {
	var live, inert []byte
	finder := commentFinder{text: text}
	for at := 0; at < len(text); at++ {
		from, to, end := finder.commentAt(at)
		if end == 0 {
			continue
		}
		if live == nil {
			live, inert = []byte(text), []byte(text)
			blank(inert)
		}
		blank(live[at:end])
		copy(inert[from:to], text[from:to])
		if text[at] == '/' {
			blankStars(inert[from:to])
		}
		at = end - 1
	}
	if live == nil {
		return text, ""
	}
	return string(live), string(inert)
}

type commentFinder struct {
	text     string
	pictured int  // up to here, # is a wall
	inString bool // between triple quotes that are a value and not a comment
}

// commentAt returns the words of the comment that begins at a place, and its end, or else zeros.
func (f *commentFinder) commentAt(at int) (from, to, end int) {
	rest := f.text[at:]
	switch rest[0] {
	case '#':
		if f.isWall(at) {
			return 0, 0, 0
		}
		return f.toLineEnd(at)
	case '/':
		if ascii.HasPrefix(rest, "/*") {
			return f.until(at+2, "*/")
		}
		if ascii.HasPrefix(rest, "//") && !f.isInWord(at) {
			return f.toLineEnd(at)
		}
	case '"', '\'':
		if !ascii.HasPrefix(rest, `"""`) && !ascii.HasPrefix(rest, "'''") {
			break
		}
		if !f.inString && startsLine(f.text, at) && ascii.Contains(rest[3:], rest[:3]) {
			return f.until(at+3, rest[:3])
		}
		f.inString = !f.inString
	}
	return 0, 0, 0
}

func (f *commentFinder) toLineEnd(at int) (from, to, end int) {
	end = lineEnd(f.text, at)
	return end - len(ascii.TrimLeft(f.text[at:end], f.text[at:at+1])), end, end
}

func (f *commentFinder) until(at int, closer string) (from, to, end int) {
	n := ascii.Index(f.text[at:], closer)
	if n < 0 {
		return at, len(f.text), len(f.text)
	}
	return at, at + n, at + n + len(closer)
}

// isInWord tells the slashes of an address, of n//2 and of an empty row from those of a comment.
func (f *commentFinder) isInWord(at int) bool {
	return at > 0 && (f.text[at-1] == ':' || isWordPart(f.text[at-1]) && at+2 < len(f.text) && !isSpace(f.text[at+2]))
}

// isWall reports whether the # at a place is a cell, or at least begins no comment.
func (f *commentFinder) isWall(at int) bool {
	if at < f.pictured || at > 0 && (isWordPart(f.text[at-1]) || among(f.text[at-1], ".#/"+quotes)) {
		return true
	}
	if beginsWith(f.text[at+1:], "N/A DIV/0! VALUE! REF! NAME? NUM! NULL!") { // a spreadsheet's errors
		return true
	}
	// A line is looked at once: either it is a picture, or the comment takes the rest of it.
	end := lineEnd(f.text, at)
	marks, others := 0, 0
	for _, c := range []byte(f.text[max(ascii.LastIndexByte(f.text[:at], '\n'), 0):end]) {
		if c == '.' || c == '#' {
			marks++
		} else if !isSeparator(c) {
			others++
		}
	}
	if marks >= 2*others {
		f.pictured = end
	}
	return at < f.pictured
}

func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}

// blankStars removes the star with which each line of a block comment may begin.
func blankStars(comment []byte) {
	inMargin := true
	for i, c := range comment {
		if inMargin = c == '\n' || inMargin && among(c, " \t*"); inMargin && c == '*' {
			comment[i] = ' '
		}
	}
}

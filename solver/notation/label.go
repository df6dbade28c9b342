package notation

import "blockbot/solver/notation/internal/ascii"

// A label is what the text calls a draft: the variable, key, function or title just before it.
type label struct {
	name  string
	code  bool // it is assigned, passed or returned
	keyed bool // it directly follows the name and a colon
}

// Words, in lower case, that tell what a name stands for.
const (
	boardWords = "sol board grid maze case test input sample example 입력 보드 지도 예제"
	tableWords = "dir dx dy dr dc rot turn spin move step shift delta offset diag start pos robot shape queue"
	stateWords = "visit seen dist"

	// Words that make a list or name its type, and so say nothing about it.
	constructors = "new int integer long short byte char bool u8 i8 i32 i64 usize int8 uint8 vec vector std " +
		"array arrays arraylist list of aslist listof arrayof intarrayof intarray mutablelistof arraylistof " +
		"np numpy matrix tensor tuple vi vvi"
)

// reach is how far around a draft its label, or a call that it is passed to, is looked for.
const reach = 120

// labelBefore reads backwards from a place, past constructors and types, to the first other word.
// An item in a list or a call takes the label of that.
func labelBefore(text string, at int, outer label) label {
	var l label
	outer.keyed = false
	before := text[max(at-reach, 0):at]
	for subscripts := 0; before != ""; {
		last := len(before) - 1
		c := before[last]
		switch {
		case isWordPart(c):
			from := last
			for from > 0 && isWordPart(before[from-1]) {
				from--
			}
			word := before[from:]
			if _, isNumber := number(word); !isNumber && !isOneOf(ascii.Lower(word), constructors) {
				isCall := last == min(at, reach)-1 && text[at] == '('
				l.name, l.code = word, l.code || isCall || outer.code || isOneOf(word, "return in yield")
				return l
			}
			last = from
		case c == ']': // int board[5][5]
			typed := ascii.TrimRight(before[:last], "0123456789.N")
			if subscripts++; subscripts > 4 || !ascii.HasSuffix(typed, "[") {
				return outer
			}
			last = len(typed) - 1
		case c == '=':
			l.code = true
		case c == ':':
			l.keyed = !l.code
		case c == ')':
			return label{code: true}
		case among(c, openers+",;}"):
			outer.code = outer.code || l.code
			return outer
		}
		before = before[:last]
	}
	return l
}

func (l label) says(words string) bool { return l.name != "" && mentions(ascii.Lower(l.name), words) }

// isConstructor reports whether text is nothing, or only such as "new int[]" or "vec!".
func isConstructor(text string) bool {
	for at := 0; at < len(text); at++ {
		from := at
		for at < len(text) && isWordPart(text[at]) {
			at++
		}
		if word := text[from:at]; word != "" && !isOneOf(ascii.Lower(word), constructors) && (from == 0 || text[from-1] != '[') {
			return false
		}
		if at == len(text) {
			break
		}
		qualifies := among(text[at], ".:") && at > 0 && (isLetter(text[at-1]) || text[at-1] == ':') // List.of, std::vector
		if !qualifies && !among(text[at], spaces+`;#\<>[]!&`) {
			return false
		}
	}
	return true
}

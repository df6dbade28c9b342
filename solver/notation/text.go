package notation

import (
	"unicode/utf8"

	"blockbot/solver/notation/internal/ascii"
)

// Classes of byte in tidy text.
const (
	spaces  = " \t\n\r"
	quotes  = "\"'`"
	openers = "[{("
	closers = "]})"
)

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isSpace(c byte) bool  { return c == ' ' || c == '\t' || c == '\n' }

// isWordPart counts all that is not ASCII as letters, whatever its encoding.
func isWordPart(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' || c >= utf8.RuneSelf }

func among(c byte, set string) bool { return ascii.IndexByte(set, c) >= 0 }

// number reads up to nine digits, with no sign and no leading zero.
func number(word string) (n int, ok bool) {
	if word == "" || len(word) > 9 || len(word) > 1 && word[0] == '0' {
		return 0, false
	}
	for i := range len(word) {
		if !isDigit(word[i]) {
			return 0, false
		}
		n = 10*n + int(word[i]-'0')
	}
	return n, true
}

// integer is [number] with a sign. It stands in for strconv.Atoi, whose errors need the Unicode tables.
func integer(word string) (n int, ok bool) {
	if word == "" || word[0] != '-' {
		return number(word)
	}
	n, _ = number(word[1:])
	return -n, n > 0
}

// mentions reports whether text holds any of a list of words, given with spaces between.
func mentions(text, words string) bool { return anyWord(text, words, ascii.Contains) }

// beginsWith reports whether text begins with any of a list of words.
func beginsWith(text, words string) bool { return anyWord(text, words, ascii.HasPrefix) }

// isOneOf reports whether text is one of a list of words.
func isOneOf(text, words string) bool {
	return anyWord(text, words, func(text, word string) bool { return text == word })
}

func anyWord(text, words string, matches func(text, word string) bool) bool {
	for words != "" {
		var word string
		if word, words, _ = ascii.Cut(words, " "); matches(text, word) {
			return true
		}
	}
	return false
}

// lineEnd returns where the line that holds text[at] ends.
func lineEnd(text string, at int) int {
	if n := ascii.IndexByte(text[at:], '\n'); n >= 0 {
		return at + n
	}
	return len(text)
}

// lineAt returns the number of the line that holds text[at].
func lineAt(text string, at int) int { return 1 + ascii.Count(text[:at], '\n') }

// startsLine reports whether only indentation comes before text[at].
func startsLine(text string, at int) bool {
	before := ascii.TrimRight(text[:at], " \t")
	return before == "" || ascii.HasSuffix(before, "\n")
}

// tidy undoes what editors, spreadsheets and blogs do to text, and keeps its lines.
// Bytes that are not UTF-8 stay as they are.
func tidy(text string) string {
	text = fromUTF16(text)
	clean := make([]byte, 0, len(text))
	for at := 0; at < len(text); {
		plain := at
		for at < len(text) && (' ' <= text[at] && text[at] < utf8.RuneSelf || isSpace(text[at])) {
			at++
		}
		clean = append(clean, text[plain:at]...)
		if at == len(text) {
			break
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		switch simple := toASCII(r); {
		case r == '\r' && ascii.HasPrefix(text[at+1:], "\n"), simple == invisible:
		case simple == r:
			clean = append(clean, text[at:at+size]...)
		default:
			clean = append(clean, byte(simple))
		}
		at += size
	}
	return string(clean)
}

const invisible = -1

// toASCII returns the plain character that r stands for, or else r.
func toASCII(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case '\u2000' <= r && r <= '\u200a':
		return ' '
	case '\u200b' <= r && r <= '\u200f', '\u202a' <= r && r <= '\u202e', '\u2060' <= r && r <= '\u2069':
		return invisible
	}
	switch r {
	case 0, '\x1a', '\u00ad', '\ufe0e', '\ufe0f', '\ufeff':
		return invisible
	case '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n'
	case '\u00a0', '\u202f', '\u205f', '\u3000':
		return ' '
	case '⬜', '□', '◻', '◽':
		return '0'
	case '⬛', '■', '◼', '◾':
		return '1'
	case '“', '”', '‘', '’':
		return '"'
	case '−', '–', '—', '─':
		return '-'
	case '、':
		return ','
	case '│':
		return '|'
	case '→', '⇒', '\u3009', '\u232a':
		return '>'
	}
	return r
}

// fromUTF16 decodes text if it is UTF-16. Without a byte order mark, that shows in the zero byte of
// each ASCII character, which is always on the same side.
func fromUTF16(text string) string {
	var zeros [2]int
	for i := range min(len(text), 4096) {
		if text[i] == 0 {
			zeros[i%2]++
		}
	}
	var high int // which byte of a pair is the high one
	switch {
	case ascii.HasPrefix(text, "\xff\xfe"):
		high = 1
	case ascii.HasPrefix(text, "\xfe\xff"), zeros[0] > 2*zeros[1]+1:
		high = 0
	case zeros[1] > 2*zeros[0]+1:
		high = 1
	default:
		return text
	}
	// Nothing that matters here takes two units, so surrogates may become U+FFFD.
	runes := make([]rune, len(text)/2)
	for i := range runes {
		runes[i] = rune(text[2*i+high])<<8 | rune(text[2*i+1-high])
	}
	return string(runes)
}

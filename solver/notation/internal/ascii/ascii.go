// Package ascii is the part of package strings that notation needs, for sets of bytes.
//
// It exists for the size of the page's download. Package strings brings Unicode tables with it, and
// its small functions are inlined at each of some two hundred calls, which in WebAssembly is dear.
package ascii

// IndexByte is strings.IndexByte.
//
//go:noinline
func IndexByte(s string, c byte) int {
	for i := range len(s) {
		if s[i] == c {
			return i
		}
	}
	return -1
}

// LastIndexByte is strings.LastIndexByte.
//
//go:noinline
func LastIndexByte(s string, c byte) int {
	i := len(s) - 1
	for i >= 0 && s[i] != c {
		i--
	}
	return i
}

// IndexAny is strings.IndexAny.
//
//go:noinline
func IndexAny(s, set string) int {
	for i := range len(s) {
		if IndexByte(set, s[i]) >= 0 {
			return i
		}
	}
	return -1
}

// Index is strings.Index, for a short word that is not empty.
//
//go:noinline
func Index(s, word string) int {
	for i := 0; i+len(word) <= len(s); i++ {
		if s[i] == word[0] && s[i:i+len(word)] == word {
			return i
		}
	}
	return -1
}

// Contains is strings.Contains, for a short word that is not empty.
func Contains(s, word string) bool { return Index(s, word) >= 0 }

// ContainsAny is strings.ContainsAny.
func ContainsAny(s, set string) bool { return IndexAny(s, set) >= 0 }

// Count returns how often c occurs in s.
//
//go:noinline
func Count(s string, c byte) (n int) {
	for i := range len(s) {
		if s[i] == c {
			n++
		}
	}
	return n
}

// HasPrefix is strings.HasPrefix.
//
//go:noinline
func HasPrefix(s, prefix string) bool { return len(s) >= len(prefix) && s[:len(prefix)] == prefix }

// HasSuffix is strings.HasSuffix.
//
//go:noinline
func HasSuffix(s, suffix string) bool {
	return len(s) >= len(suffix) && s[len(s)-len(suffix):] == suffix
}

// Cut is strings.Cut, for a short separator that is not empty.
//
//go:noinline
func Cut(s, separator string) (before, after string, found bool) {
	if i := Index(s, separator); i >= 0 {
		return s[:i], s[i+len(separator):], true
	}
	return s, "", false
}

// CutPrefix is strings.CutPrefix.
//
//go:noinline
func CutPrefix(s, prefix string) (after string, found bool) {
	if HasPrefix(s, prefix) {
		return s[len(prefix):], true
	}
	return s, false
}

// TrimSuffix is strings.TrimSuffix.
//
//go:noinline
func TrimSuffix(s, suffix string) string {
	if HasSuffix(s, suffix) {
		return s[:len(s)-len(suffix)]
	}
	return s
}

// Trim is strings.Trim.
//
//go:noinline
func Trim(s, set string) string { return TrimRight(TrimLeft(s, set), set) }

// TrimLeft is strings.TrimLeft.
//
//go:noinline
func TrimLeft(s, set string) string {
	for s != "" && IndexByte(set, s[0]) >= 0 {
		s = s[1:]
	}
	return s
}

// TrimRight is strings.TrimRight.
//
//go:noinline
func TrimRight(s, set string) string {
	for s != "" && IndexByte(set, s[len(s)-1]) >= 0 {
		s = s[:len(s)-1]
	}
	return s
}

// ReplaceAll is strings.ReplaceAll, for a short word that is not empty.
//
//go:noinline
func ReplaceAll(s, word, with string) string {
	var replaced []byte
	for {
		before, after, found := Cut(s, word)
		if replaced = append(replaced, before...); !found {
			return string(replaced)
		}
		replaced, s = append(replaced, with...), after
	}
}

// Lower is strings.ToLower, for the letters A to Z.
//
//go:noinline
func Lower(s string) string {
	lower := []byte(s)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// Package notation turns boards into text and link codes, and finds them again in text.
//
// [Read] knows no programming language. It tidies the text, parts code from comments, and looks in
// each for rows of cells: first inside brackets, then line by line. What it finds are drafts, which
// are judged to be boards or mere tables, and only then built. Whatever could be read in two ways is
// an error, since a board that is silently wrong is worse than none.
package notation

import (
	"errors"
	"slices"

	"blockbot/solver"
	"blockbot/solver/notation/internal/ascii"
)

// MaxText is the most bytes that [Read] takes.
const MaxText = 16 << 20

// An Entry is one board in a text: either Board or Err is set.
type Entry struct {
	Line     int // where the board begins, from 1
	Board    *solver.Board
	Expected *int // the answer that the text states, if it does
	Err      *solver.BoardError
}

// Read finds the boards in source code, a table, a post, a saved file or a link. The text may be a
// file's raw bytes. Live boards come first, then those that are commented out. A broken board
// beside good ones is an entry with an error; without a good one, Read returns a
// [*solver.BoardError].
func Read(text string) ([]Entry, error) { return read(text, false) }

// ReadInside is [Read], but strips the border of walls from each board that has one.
func ReadInside(text string) ([]Entry, error) { return read(text, true) }

func read(text string, inside bool) ([]Entry, error) {
	if len(text) > MaxText {
		return nil, tooLarge(MaxText, "the text", "bytes")
	}
	text = tidy(text)
	link := findLink(text)
	if link >= 0 && !ascii.ContainsAny(ascii.Trim(text, spaces), spaces) {
		return readLink(text, link)
	}
	drafts, err := findDrafts(text)
	if err != nil {
		return nil, err
	}
	findAnswers(text, drafts)
	boards, whyNone := choose(text, drafts)

	entries := buildAll(text, boards, inside)
	switch {
	case slices.ContainsFunc(entries, func(e Entry) bool { return e.Err == nil }):
		return entries, nil
	case len(entries) > 0:
		return nil, entries[0].Err
	case link >= 0:
		return readLink(text, link)
	}
	return nil, whyNone
}

func readLink(text string, at int) ([]Entry, error) {
	line := lineAt(text, at)
	end := at + ascii.IndexAny(text[at:]+" ", spaces+quotes+"<")
	b, failure := Decode(text[at:end])
	if err, ok := errors.AsType[*solver.BoardError](failure); ok {
		err.Line = line
		return nil, err
	}
	return []Entry{{Line: line, Board: b}}, nil
}

// findDrafts returns all that looks like rows of cells, in the order of the text.
func findDrafts(text string) ([]*draft, *solver.BoardError) {
	var drafts []*draft
	for depth, layer := range layers(text) {
		literals, err := findLiterals(layer)
		if err != nil {
			return nil, err
		}
		found := withGrids(text, layer, literals)
		for _, d := range found {
			d.layer, d.commented = layer, depth > 0
		}
		drafts = interleave(drafts, found)
	}
	return drafts, nil
}

// interleave adds drafts from comments to those of the code around them. It leaves out any that lie
// within one of the latter: they are rulers, or rows that were taken out.
func interleave(code, comments []*draft) []*draft {
	if len(code) == 0 {
		return comments
	}
	all := make([]*draft, 0, len(code)+len(comments))
	end := 0
	for _, d := range comments {
		for ; len(code) > 0 && code[0].at <= d.at; code = code[1:] {
			all, end = append(all, code[0]), max(end, code[0].end)
		}
		if d.at >= end {
			all = append(all, d)
		}
	}
	return append(all, code...)
}

// buildAll puts live boards before commented ones. A broken comment matters only in the absence of
// anything live.
func buildAll(text string, drafts []*draft, inside bool) []Entry {
	entries := make([]Entry, 0, len(drafts))
	for _, commented := range [...]bool{false, true} {
		quiet := len(entries) > 0
		line, counted := 1, 0
		for _, d := range drafts {
			if d.commented != commented {
				continue
			}
			line, counted = line+ascii.Count(text[counted:d.at], '\n'), d.at
			entry := Entry{Line: line, Expected: d.expected}
			var bad *fault
			if entry.Board, bad = d.build(inside); bad != nil {
				entry.Err = bad.err
				entry.Err.Line = line + ascii.Count(text[d.at:bad.at], '\n')
			}
			if bad == nil || !quiet {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

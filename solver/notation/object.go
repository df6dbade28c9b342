package notation

import (
	"blockbot/solver"
	"blockbot/solver/notation/internal/ascii"
)

// readObject gives d the start, goal and answer from the other keys of the object that it is in, as
// in {"grid": […], "start": {"row": 0, "col": 0, "vertical": false}, "goal": {"row": 4, "col": 4}}.
func readObject(text string, object span, closed bool, d *draft) {
	if !d.label.keyed {
		return
	}
	d.label.keyed = false // the objects around this one are about something else
	if !closed {
		d.doubt(unclosed, d.at)
		return
	}
	keys := text[object.at:d.at] + text[d.end:object.end]
	if value, ok := valueOf(keys, "start"); ok {
		cell, isCell := cellIn(value)
		lie, _ := valueOf(value, "vertical")
		if lie = ascii.Lower(lie); !isCell || lie != "true" && lie != "false" {
			d.doubt(ambiguous, d.at)
		}
		d.start = &solver.Pose{Row: cell.Row, Col: cell.Col, Vertical: lie == "true"}
	}
	if value, ok := valueOf(keys, "goal"); ok {
		cell, isCell := cellIn(value)
		if !isCell {
			d.doubt(ambiguous, d.at)
		}
		d.goal = &cell
	}
	for _, key := range [...]string{"expected", "answer", "result", "moves", "want"} {
		value, _ := valueOf(keys, key)
		if n, ok := number(value); ok {
			d.expected = &n
			return
		}
	}
}

// valueOf returns the word, or the braces, that a key has. The key may be in quotes or not.
func valueOf(object, key string) (value string, ok bool) {
	for {
		before, after, found := ascii.Cut(object, key)
		if !found {
			return "", false
		}
		object = after
		value, isKey := ascii.CutPrefix(ascii.TrimLeft(after, spaces+quotes+`\`), ":")
		if !isKey || before != "" && isWordPart(before[len(before)-1]) {
			continue
		}
		value = ascii.TrimLeft(value, spaces)
		ends := spaces + ",}"
		if ascii.HasPrefix(value, "{") {
			ends = "}"
		}
		if end := ascii.IndexAny(value, ends); end >= 0 {
			value = value[:end]
		}
		return value, !isOneOf(value, "null None undefined")
	}
}

func cellIn(object string) (solver.Cell, bool) {
	var place [2]int
	for i, key := range [...]string{"row", "col"} {
		value, _ := valueOf(object, key)
		n, ok := integer(ascii.TrimSuffix(ascii.Trim(value, quotes), ".0"))
		if !ok {
			return solver.Cell{}, false
		}
		place[i] = n
	}
	return solver.Cell{Row: place[0], Col: place[1]}, true
}

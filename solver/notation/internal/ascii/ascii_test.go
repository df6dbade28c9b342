package ascii_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "blockbot/internal/boardtest" // seeds rapid
	"blockbot/solver/notation/internal/ascii"
)

func TestAgreesWithStrings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringMatching(`[aZ@\[ 가]{0,8}`).Draw(t, "s")
		w := rapid.StringMatching(`[aZ@\[ ]{1,2}`).Draw(t, "word")
		for name, results := range map[string][2]any{
			"IndexByte":     {ascii.IndexByte(s, w[0]), strings.IndexByte(s, w[0])},
			"LastIndexByte": {ascii.LastIndexByte(s, w[0]), strings.LastIndexByte(s, w[0])},
			"IndexAny":      {ascii.IndexAny(s, w), strings.IndexAny(s, w)},
			"Index":         {ascii.Index(s, w), strings.Index(s, w)},
			"Contains":      {ascii.Contains(s, w), strings.Contains(s, w)},
			"ContainsAny":   {ascii.ContainsAny(s, w), strings.ContainsAny(s, w)},
			"Count":         {ascii.Count(s, w[0]), strings.Count(s, w[:1])},
			"Cut":           {fmt.Sprintln(ascii.Cut(s, w)), fmt.Sprintln(strings.Cut(s, w))},
			"CutPrefix":     {fmt.Sprintln(ascii.CutPrefix(s, w)), fmt.Sprintln(strings.CutPrefix(s, w))},
			"TrimSuffix":    {ascii.TrimSuffix(s, w), strings.TrimSuffix(s, w)},
			"Trim":          {ascii.Trim(s, w), strings.Trim(s, w)},
			"ReplaceAll":    {ascii.ReplaceAll(s, w, "-"), strings.ReplaceAll(s, w, "-")},
			"Lower":         {ascii.Lower(s), strings.ToLower(s)},
		} {
			if results[0] != results[1] {
				t.Fatalf("%s gives %#v, want %#v", name, results[0], results[1])
			}
		}
	})
}

package check

import "slices"

// An Exhibit is a board of the gallery, with the mistakes that it is there to expose.
type Exhibit struct {
	Case
	Catches []Cause
}

// themes are the groups of causes that share boards in the gallery, and the most boards for each.
var themes = []struct {
	causes []Cause
	boards int
}{
	{[]Cause{GoalOnlyHorizontal, OnePivot}, 1},
	{[]Cause{GoalOnlyVertical, NoSidewaysSlide}, 1},
	{[]Cause{SeenPerCell, UnorderedEnds, DepthFirst}, 1},
	{[]Cause{NeverUpOrLeft, MissingMove}, 3},
	{[]Cause{UncheckedCorner, WrongCorner, InvertedWallTest}, 2},
	{[]Cause{TurnNeedsNewSlide}, 2},
	{[]Cause{JoinedKey}, 2},
}

// Gallery returns a few boards, small ones first, that between them expose the known mistakes.
func Gallery() []Exhibit {
	candidates := slices.Collect(newForcer().forcing())
	all := mistakes()
	var gallery []Exhibit
	for _, theme := range themes {
		models := sample(all, theme.causes)
		for i := 0; i < theme.boards && len(models) > 0; i++ {
			exhibit := exposeMost(models, candidates)
			gallery = append(gallery, exhibit)
			models = slices.DeleteFunc(models, func(m *model) bool { return m.fails(exhibit.Case) })
		}
	}
	slices.SortStableFunc(gallery, func(a, b Exhibit) int { return a.Board.Rows() - b.Board.Rows() })
	return append(gallery,
		Exhibit{solved(serpentine(pastInfinity)), []Cause{SmallInfinity}},
		Exhibit{solved(blank(maxSize)), []Cause{NeverSeen}})
}

// sample returns the models of some causes. Of those that differ only in their order of moves it
// takes a few, a prime number apart so that they differ in every respect.
func sample(all []model, causes []Cause) (models []*model) {
	for i := range all {
		if slices.Contains(causes, all[i].cause) && (all[i].order == nil || i%97 == 0) {
			models = append(models, &all[i])
		}
	}
	return models
}

// exposeMost picks the first board on which the most models fail, and shrinks it while they all do.
func exposeMost(models []*model, candidates []Case) Exhibit {
	var best Exhibit
	var exposed []*model
	for _, c := range candidates {
		failing := slices.DeleteFunc(slices.Clone(models), func(m *model) bool { return !m.fails(c) })
		if len(failing) > len(exposed) {
			best.Case, exposed = c, failing
		}
		if len(exposed) == len(models) {
			break
		}
	}
	allFail := func(c Case) bool { return !slices.ContainsFunc(exposed, func(m *model) bool { return !m.fails(c) }) }
	best.Case = shrink(best.Case, allFail, func() bool { return false })
	for _, m := range exposed {
		best.Catches = append(best.Catches, m.cause)
	}
	best.Catches = slices.Compact(best.Catches)
	return best
}

package solver

// Solve returns a shortest route, [ErrNoRoute], or a [*BoardError] if the board is invalid.
// The same board always gives the same route.
func Solve(b *Board) (Route, error) { return new(Searcher).Solve(b) }

// A Searcher runs the fast search and keeps its memory for the next board.
// The zero value is ready to use, by one goroutine at a time.
type Searcher struct{}

// Answer returns the fewest moves, with the errors of [Solve].
func (s *Searcher) Answer(b *Board) (int, error) {
	r, err := s.Solve(b)
	return r.Len(), err
}

// Solve is like the function [Solve], but the route lasts only until the Searcher's next search.
func (s *Searcher) Solve(b *Board) (Route, error) {
	w, err := Spread(b)
	if err != nil {
		return Route{}, err
	}
	return w.Route()
}

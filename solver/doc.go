// Package solver holds the block-moving robot puzzle: its boards, its rules and two searches.
//
// A robot covers two neighbouring cells of a board. In one move it slides by a cell, or turns by
// 90° about one of its cells. The answer is the fewest moves until it covers the goal.
//
// [Spread] is the plain breadth-first search, to be read beside the rules in [Pose.Moves] and
// [Board.Blocker]. [Solve] finds the same answer 64 poses at a time.
//
// Rows and columns count from 0, except in error messages, which are for people. The package has
// no global state: any number of goroutines may search a board that none of them changes.
package solver

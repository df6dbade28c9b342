//go:build js

package main

import (
	"slices"
	"unsafe"

	"blockbot/solver"
	"blockbot/wasm/internal/bridge"
)

// Solving goes through direct exports, which cost a thousandth of a syscall/js call, and reuses its
// memory. The other end is web/api/engine.ts.
var (
	wire     []byte
	board    *solver.Board
	searcher solver.Searcher
	route    solver.Route
	reach    []byte
)

// What solve returns in place of a number of moves.
const (
	noRoute = -1
	invalid = -2 // the "validate" call says why
)

// Inbox makes room for a board, and returns where to write it.
//
//go:wasmexport inbox
func Inbox(size int32) unsafe.Pointer {
	wire = slices.Grow(wire[:0], int(size))[:size]
	return unsafe.Pointer(unsafe.SliceData(wire))
}

// Solve solves the board in the inbox, and returns its number of moves.
//
//go:wasmexport solve
func Solve() int32 {
	var err error
	if board, err = bridge.ReadBoard(wire, board); err != nil {
		return invalid
	}
	if route, err = searcher.Solve(board); err != nil {
		return noRoute
	}
	return int32(route.Len())
}

// RouteAt returns where the route is, as in [solver.Route.Bits].
//
//go:wasmexport routeAt
func RouteAt() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(route.Bits())) }

// ReachAt returns where the cells in reach are, after a solve with no route.
//
//go:wasmexport reachAt
func ReachAt() unsafe.Pointer {
	reach = searcher.Reach(board)
	return unsafe.Pointer(unsafe.SliceData(reach))
}

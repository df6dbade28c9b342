//go:build js

package main

import (
	"slices"
	"unsafe"

	"blockbot/solver"
	"blockbot/wasm/internal/bridge"
)

// Solving goes through direct exports, which cost a thousandth of a syscall/js call, and reuses its
// memory. JavaScript writes a board at inbox(size), calls solve, then reads at routeAt or reachAt.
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

//go:wasmexport inbox
func inbox(size int32) unsafe.Pointer {
	wire = slices.Grow(wire[:0], int(size))[:size]
	return unsafe.Pointer(unsafe.SliceData(wire))
}

//go:wasmexport solve
func solve() int32 {
	var err error
	if board, err = bridge.ReadBoard(wire, board); err != nil {
		return invalid
	}
	if route, err = searcher.Solve(board); err != nil {
		return noRoute
	}
	return int32(route.Len())
}

//go:wasmexport routeAt
func routeAt() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(route.Bits())) }

//go:wasmexport reachAt
func reachAt() unsafe.Pointer {
	reach = searcher.Reach(board)
	return unsafe.Pointer(unsafe.SliceData(reach))
}

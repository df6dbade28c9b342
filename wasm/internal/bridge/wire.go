// Package bridge is the Go end of the calls that web/api makes into a WebAssembly module.
package bridge

import "blockbot/solver"

// A board crosses as seven little-endian int32s (rows, cols, the start's row, col and vertical, the
// goal's row and col) and then its walls, as in [solver.Board.Bits]. The other end is web/api/wire.ts.
const headerSize = 7 * 4

// AppendInts appends each number as a little-endian int32.
func AppendInts(wire []byte, numbers ...int) []byte {
	for _, n := range numbers {
		wire = append(wire, byte(n), byte(n>>8), byte(n>>16), byte(n>>24))
	}
	return wire
}

// AppendBoard appends b as it crosses the bridge.
func AppendBoard(wire []byte, b *solver.Board) []byte {
	vertical := 0
	if b.Start.Vertical {
		vertical = 1
	}
	wire = AppendInts(wire, b.Rows(), b.Cols(), b.Start.Row, b.Start.Col, vertical, b.Goal.Row, b.Goal.Col)
	return append(wire, b.Bits()...)
}

// ReadBoard is the reverse of [AppendBoard], and validates the board.
// It overwrites spare, if there is one of the right size, rather than allocate.
func ReadBoard(wire []byte, spare *solver.Board) (*solver.Board, error) {
	if len(wire) < headerSize {
		return solver.Blank(0, 0)
	}
	number := func(i int) int {
		return int(int32(wire[4*i]) | int32(wire[4*i+1])<<8 | int32(wire[4*i+2])<<16 | int32(wire[4*i+3])<<24)
	}
	b := spare
	if b == nil || b.Rows() != number(0) || b.Cols() != number(1) {
		var err error
		if b, err = solver.Blank(number(0), number(1)); err != nil {
			return nil, err
		}
	}
	b.Start = solver.Pose{Row: number(2), Col: number(3), Vertical: number(4) != 0}
	b.Goal = solver.Cell{Row: number(5), Col: number(6)}
	copy(b.Bits(), wire[headerSize:])
	return b, b.Validate()
}

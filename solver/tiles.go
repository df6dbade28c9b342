package solver

import "slices"

// The fast search is the same breadth-first search as Spread, 64 poses at a time.
//
// A slide along the robot's length only needs the pose it leads to. Every other move, a sideways
// slide or a turn, needs exactly one free 2×2 block, and the four poses in such a block are all one
// move apart:
//
//	 ═ ═     · ·     ║ ·     · ║
//	 · ·     ═ ═     ║ ·     · ║
//	  h     h << 8    v     v << 1      each as a shift of the block's top-left cell
//
// So cut the board into 8×8 tiles, and give each cell a bit of a word, row by row:
//
//	 0  1  2 …  7        << 1 is one cell right
//	 8  9 10 … 15        << 8 is one cell down
//	 …
//	56 57 58 … 63
//
// With h and v for the horizontal and vertical poses of one level, the next level is
//
//	b  = (h | h>>8 | v | v>>1) & blocks      the free blocks that the level touches
//	h' = (h<<1 | h>>1 | b | b<<8) & unseen
//	v' = (v<<8 | v>>8 | b | b<<1) & unseen
//
// Bits shifted off an edge go to the tile beyond it, and only tiles that receive bits are stepped.
//
// No pose remembers where it came from. Every move can be undone, so a pose at distance d has
// neighbours at d-1, d and d+1 alone, and d modulo 3 is enough to walk back from the goal.

const (
	firstRow = 0xff
	lastRow  = firstRow << 56
	firstCol = 0x0101010101010101
	lastCol  = firstCol << 7
)

// A poseSet holds a tile's horizontal poses, then its vertical ones, each as the bit of its first cell.
type poseSet [2]uint64

type tile struct {
	unseen  poseSet    // poses that fit and have not been reached
	offered [2]poseSet // poses waiting for their step, at even and at odd distances
	reached [3]poseSet // by distance modulo 3
	goal    poseSet    // poses that cover the goal
	free    uint64     // cells
	blocks  uint64     // free 2×2 blocks, by their top-left cell
}

// A tiling is a board cut into tiles, with a ring of solid tiles around it so that no step needs
// to ask where the board ends.
type tiling struct {
	tiles  []tile
	across int // tiles to a row
}

// margin is the ring's thickness, to be added to a pose on the board to get its place in a tiling.
const margin packedPose = 8<<16 | 8<<1

// locate returns the index of the tile that holds p, and p's bit there.
func (g *tiling) locate(p packedPose) (index int, bit uint64) {
	return int(p>>19)*g.across + int(p>>4&0xfff), 1 << (p>>13&56 | p>>1&7)
}

// cut replaces the tiling with that of b.
func (g *tiling) cut(b *Board) {
	stride, bands := b.stride(), (b.rows+7)>>3
	g.across = stride + 2
	size := g.across * (bands + 2)
	g.tiles = slices.Grow(g.tiles[:0], size)[:size]
	clear(g.tiles)

	// A tile's masks depend on the tiles to its right and below it, so go backwards.
	for band := bands - 1; band >= 0; band-- {
		height := min(8, b.rows-8*band)
		walls := b.walls[8*band*stride:][:height*stride]
		tiles := g.tiles[(band+1)*g.across+1:]
		rowsOnBoard := ^uint64(0) >> (64 - 8*height)
		onBoard := rowsOnBoard & (firstCol * (firstRow >> (8*stride - b.cols)))
		for i := stride - 1; i >= 0; i-- {
			t, right, below := &tiles[i], &tiles[i+1], &tiles[i+g.across]
			t.free = onBoard &^ gather(walls[i:], stride, height)
			h := t.free & (t.free>>1&^lastCol | right.free<<7&lastCol)
			v := t.free & (t.free>>8 | below.free<<56)
			t.unseen = poseSet{h, v}
			t.blocks = h & (h>>8 | below.unseen[0]<<56)
			onBoard = rowsOnBoard
		}
	}
}

// gather stacks one byte from each of height rows into a word.
func gather(walls []byte, stride, height int) (word uint64) {
	if height == 8 {
		return uint64(walls[0]) | uint64(walls[stride])<<8 | uint64(walls[2*stride])<<16 | uint64(walls[3*stride])<<24 |
			uint64(walls[4*stride])<<32 | uint64(walls[5*stride])<<40 | uint64(walls[6*stride])<<48 | uint64(walls[7*stride])<<56
	}
	for row := range height {
		word |= uint64(walls[row*stride]) << (8 * row)
	}
	return word
}

package picture

import (
	"encoding/binary"
	"image"
	"image/color"
)

// An ink is a colour, as 0xRRGGBB.
type ink uint32

// The inks of the page's light theme.
const (
	surround ink = 0xf7f7f4
	white    ink = 0xffffff
	gridLine ink = 0xe3e3de
	wall     ink = 0x2c303a
	grey     ink = 0x666b76
	accent   ink = 0x2457e0
	covered  ink = 0xe4ebfb // the cells under the route
	swept    ink = 0xb9cbf6 // the corner that a turn passes over
	reached  ink = 0xebe9e2 // where the robot can go when there is no route
)

func (i ink) rgba() color.RGBA { return color.RGBA{byte(i >> 16), byte(i >> 8), byte(i), 0xff} }

// A palette has every ink exactly, and the blends that arise at the edges where two of them meet.
// It serves for PNG too, where it makes a smaller file.
type palette struct {
	colours color.Palette
	nearest map[uint32]uint8 // by a pixel's four bytes
}

// transparent is the index that leaves a GIF's pixel as the frame before had it.
const transparent = 0

func newPalette() palette {
	p := palette{colours: color.Palette{transparent: color.RGBA{}}, nearest: map[uint32]uint8{}}
	for _, i := range []ink{surround, white, gridLine, wall, grey, accent, covered, swept, reached} {
		p.colours = append(p.colours, i.rgba())
	}
	const steps = 2 * solid
	for _, pair := range [][2]ink{
		{accent, white}, {accent, covered}, {accent, wall}, {wall, white}, {wall, covered}, {wall, reached}, {grey, surround},
	} {
		from, to := pair[0].rgba(), pair[1].rgba()
		for step := 1; step < steps; step++ {
			mix := func(a, b byte) byte { return byte((int(a)*(steps-step) + int(b)*step) / steps) }
			p.colours = append(p.colours, color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff})
		}
	}
	return p
}

// index writes the nearest colour's index for each pixel in a row.
func (p palette) index(indexes, pixels []byte) {
	var last uint32
	var index uint8
	for i := range indexes {
		if pixel := binary.LittleEndian.Uint32(pixels[4*i:]); pixel != last {
			if last, index = pixel, p.nearest[pixel]; index == transparent {
				index = 1 + uint8(p.colours[1:].Index(color.RGBA{byte(pixel), byte(pixel >> 8), byte(pixel >> 16), 0xff}))
				p.nearest[pixel] = index
			}
		}
		indexes[i] = index
	}
}

func (p palette) convert(picture *image.RGBA) *image.Paletted {
	converted := image.NewPaletted(picture.Rect, append(color.Palette{white.rgba()}, p.colours[1:]...)) // opaque
	p.index(converted.Pix, picture.Pix)
	return converted
}

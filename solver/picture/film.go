package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
)

// A film writes a looping GIF frame by frame. It paints and stores only what has changed, and
// holds no earlier frames, so its memory does not grow with their number.
type film struct {
	file    *bytes.Buffer
	palette palette
	set     *canvas           // what stays from frame to frame
	stage   *canvas           // the set, and what moves on it
	stale   []image.Rectangle // where the two may differ
	shown   *image.Paletted   // what a viewer sees after the frames so far
	changes *image.Paletted   // the next frame, transparent where nothing changes
}

func newFilm(file *bytes.Buffer, size image.Point) *film {
	f := &film{file: file, palette: newPalette(), set: newCanvas(size), stage: newCanvas(size)}
	f.shown, f.changes = image.NewPaletted(f.set.Rect, f.palette.colours), image.NewPaletted(f.set.Rect, f.palette.colours)
	return f
}

// keep adds a scene to the next frame and all later ones.
func (f *film) keep(s scene) { f.stale = append(f.stale, f.set.paint(s)...) }

// shoot writes a frame: what has been kept, with a passing scene on top.
func (f *film) shoot(passing scene, delay int) error {
	for _, area := range f.stale {
		draw.Draw(f.stage.RGBA, area, f.set.RGBA, area.Min, draw.Src)
	}
	painted := f.stage.paint(passing)
	var changed image.Rectangle
	for _, area := range append(f.stale, painted...) {
		changed = changed.Union(f.develop(area))
	}
	f.stale = painted
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1) // a frame must have a pixel
	}
	frame := f.changes.SubImage(changed).(*image.Paletted)
	defer clear(frame.Pix[:frame.PixOffset(changed.Max.X, changed.Max.Y-1)])
	return f.write(frame, delay)
}

// develop notes the pixels of an area in which the stage differs from what is shown, and returns
// their bounds.
func (f *film) develop(area image.Rectangle) (changed image.Rectangle) {
	row := make([]byte, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		f.palette.index(row, f.stage.Pix[f.stage.PixOffset(area.Min.X, y):])
		start := f.shown.PixOffset(area.Min.X, y)
		shown, changes := f.shown.Pix[start:], f.changes.Pix[start:]
		left, right := len(row), 0
		for x, index := range row {
			if index != shown[x] {
				shown[x], changes[x] = index, index
				left, right = min(left, x), x+1
			}
		}
		if left < right {
			changed = changed.Union(image.Rect(area.Min.X+left, y, area.Min.X+right, y+1))
		}
	}
	return changed
}

// The parts of a GIF file that write puts together.
const (
	gifHeaderSize = 13 // up to the colour table
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = ";"
)

// write adds a frame to the file. Package gif wants all frames at once, so each is encoded as a
// file of its own, and spliced in without that file's header.
func (f *film) write(frame *image.Paletted, delay int) error {
	var single bytes.Buffer
	err := gif.EncodeAll(&single, &gif.GIF{
		Image: []*image.Paletted{frame}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: frame.Palette, Width: f.shown.Rect.Dx(), Height: f.shown.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	colours := 2 << (single.Bytes()[10] & 7)
	header := single.Next(gifHeaderSize + 3*colours)
	if f.file.Len() == 0 {
		f.file.Write(header)
		f.file.WriteString(gifLoop + gifTrailer)
	}
	f.file.Truncate(f.file.Len() - len(gifTrailer))
	f.file.Write(single.Bytes())
	return nil
}

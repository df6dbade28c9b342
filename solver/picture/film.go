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
	set     *canvas         // what stays from frame to frame
	stage   *canvas         // the set, and what moves on it
	stale   image.Rectangle // where the two may differ
	shown   *image.Paletted // what a viewer sees after the frames so far
	changes []byte          // the pixels of the frame being written
}

func newFilm(file *bytes.Buffer, size image.Point) *film {
	f := &film{file: file, palette: newPalette(), set: newCanvas(size), stage: newCanvas(size)}
	f.shown = image.NewPaletted(f.set.Rect, f.palette.colours)
	f.changes = make([]byte, len(f.shown.Pix))
	return f
}

// keep adds a scene to the next frame and all later ones.
func (f *film) keep(s scene) { f.stale = f.stale.Union(f.set.paint(s)) }

// shoot writes a frame: what has been kept, with a passing scene on top.
func (f *film) shoot(passing scene, delay int) error {
	draw.Draw(f.stage.RGBA, f.stale, f.set.RGBA, f.stale.Min, draw.Src)
	painted := f.stage.paint(passing)
	area := f.stale.Union(painted)
	f.stale = painted

	frame := &image.Paletted{Pix: f.changes[:area.Dx()*area.Dy()], Stride: area.Dx(), Rect: area, Palette: f.palette.colours}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, shown := frame.Pix[frame.PixOffset(area.Min.X, y):][:area.Dx()], f.shown.Pix[f.shown.PixOffset(area.Min.X, y):]
		f.palette.index(row, f.stage.Pix[f.stage.PixOffset(area.Min.X, y):])
		for x, index := range row {
			if index == shown[x] {
				row[x] = transparent
			}
			shown[x] = index
		}
	}
	return f.write(frame, delay)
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

package picture

import (
	"bytes"
	"image"
	"math"
	"strconv"
)

func (s scene) writeSVG(svg *bytes.Buffer, size image.Point) {
	w, h := strconv.Itoa(size.X), strconv.Itoa(size.Y)
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="` + w + `" height="` + h + `" viewBox="0 0 ` + w + ` ` + h +
		`" fill="none" stroke-linecap="round" stroke-linejoin="round">` + "\n")
	for _, m := range s {
		m.writeSVG(svg)
	}
	svg.WriteString("</svg>\n")
}

func (f fill) writeSVG(svg *bytes.Buffer) { f.path.writeSVG(svg, `fill="`+css(f.colour)+`"`) }

func (s stroke) writeSVG(svg *bytes.Buffer) {
	s.path.writeSVG(svg, `stroke="`+css(s.colour)+`" stroke-width="`+decimal(s.width)+`"`)
}

func (b blocks) writeSVG(svg *bytes.Buffer) {
	var boxes path
	for _, area := range b.areas {
		boxes = boxes.box(pointOf(area.Min), pointOf(area.Max))
	}
	fill{boxes, b.colour}.writeSVG(svg)
}

func (p path) writeSVG(svg *bytes.Buffer, attributes string) {
	if len(p) == 0 {
		return
	}
	svg.WriteString(`<path ` + attributes + ` d="`)
	for _, s := range p {
		svg.WriteByte(s.kind)
		if s.kind == 'Q' {
			svg.WriteString(decimal(s.via.x) + " " + decimal(s.via.y) + " ")
		}
		svg.WriteString(decimal(s.to.x) + " " + decimal(s.to.y))
	}
	svg.WriteString("\"/>\n")
}

// writeSVG draws each run of like tiles as a line one tile thick, which takes about six bytes.
func (m mosaic) writeSVG(svg *bytes.Buffer) {
	var shades [solid + 1][]byte
	for row := range m.rows {
		var pens [solid + 1]int // where each shade's last run in this row ended
		tiles := m.row(row)
		for start, end := 0, 0; start < m.cols; start = end {
			shade := tiles[start]
			for end < m.cols && tiles[end] == shade {
				end++
			}
			if shade == 0 {
				continue
			}
			jump := "m" + strconv.Itoa(start-pens[shade]) + " 0"
			if pens[shade] == 0 {
				jump = "M" + strconv.Itoa(start) + " " + strconv.Itoa(row) + ".5"
			}
			shades[shade] = append(shades[shade], jump+"h"+strconv.Itoa(end-start)...)
			pens[shade] = end
		}
	}
	ratio := func(a, b int) string { return strconv.FormatFloat(float64(a)/float64(b), 'f', -1, 32) }
	svg.WriteString(`<g transform="translate(` + strconv.Itoa(m.area.Min.X) + " " + strconv.Itoa(m.area.Min.Y) +
		`) scale(` + ratio(m.area.Dx(), m.cols) + " " + ratio(m.area.Dy(), m.rows) +
		`)" stroke="` + css(m.colour) + `" stroke-linecap="butt" shape-rendering="crispEdges">`)
	for shade, runs := range shades {
		if len(runs) > 0 {
			svg.WriteString(`<path stroke-opacity="` + ratio(shade, solid) + `" d="`)
			svg.Write(runs)
			svg.WriteString(`"/>`)
		}
	}
	svg.WriteString("</g>\n")
}

func css(i ink) string { return "#" + strconv.FormatUint(uint64(1<<24|i), 16)[1:] } // with its leading zeros

// decimal writes a length to a tenth of a pixel.
func decimal(v float32) string { return strconv.FormatFloat(math.Round(float64(v)*10)/10, 'f', -1, 64) }

package picture

// A glyph is drawn in a box 14 high and 9 wide, and the next one starts 12 to its right.
const glyphHeight, glyphWidth, glyphAdvance = 14, 9, 12

// glyph returns the line that a pen follows to write a digit, or the slash in "3/7".
func glyph(char rune) path {
	var p path
	switch char {
	case '0':
		return p.arc(point{4.5, 5.4}, point{4.4, 5.4}, 180, 360).arc(point{4.5, 8.6}, point{4.4, 5.4}, 0, 180).to(point{0.1, 5.4})
	case '1':
		return p.line(point{1.6, 2.8}, point{5.6, 0}, point{5.6, 14})
	case '2':
		return p.arc(point{4.4, 3.9}, point{4, 3.9}, 195, 400).to(point{0.4, 14}, point{8.8, 14})
	case '3':
		return p.arc(point{4.4, 3.3}, point{3.8, 3.3}, 205, 450).to(point{3.6, 6.6}).arc(point{4.4, 10.3}, point{4.3, 3.7}, -90, 155)
	case '4':
		return p.line(point{6.8, 14}, point{6.8, 0}, point{-0.2, 10.2}, point{9.2, 10.2})
	case '5':
		return p.line(point{8, 0}, point{1.6, 0}).arc(point{4.2, 9.6}, point{4.5, 4.4}, -135, 145)
	case '6':
		return p.line(point{7, 0}).curve(point{0.2, 0.4}, point{0.2, 9.7}).arc(point{4.5, 9.7}, point{4.3, 4.3}, 180, 540)
	case '7':
		return p.line(point{0.3, 0}, point{8.7, 0}, point{2.8, 14})
	case '8':
		return p.arc(point{4.5, 3.2}, point{3.7, 3.2}, 90, 450).arc(point{4.5, 10.2}, point{4.4, 3.8}, -90, 270)
	case '9':
		return p.place(glyph('6'), point{glyphWidth, glyphHeight}, -1)
	}
	return p.line(point{6.8, 0}, point{2.2, 14})
}

// textWidth returns the width of digits written at the given height.
func textWidth(digits string, height float32) float32 {
	return float32(len(digits)*glyphAdvance-(glyphAdvance-glyphWidth)) * height / glyphHeight
}

// text adds digits, with their top-left corner at origin.
func (p path) text(digits string, origin point, height float32) path {
	scale := height / glyphHeight
	for i, char := range digits {
		p = p.place(glyph(char), origin.plus(point{float32(i*glyphAdvance) * scale, 0}), scale)
	}
	return p
}

// lettering inks a path of text with a pen that suits its height.
func lettering(text path, height float32, colour ink) stroke {
	return stroke{text, colour, max(height*0.125, 1)}
}

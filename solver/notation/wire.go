package notation

import "strconv"

// These stand in for encoding/base64, hash/crc32 and encoding/binary, which are too large for the
// page's download. The tests hold them to those packages.

const base64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

func toBase64(data []byte) string {
	text := make([]byte, (8*len(data)+5)/6)
	data = append(data, 0)
	for i := range text {
		at, shift := 6*i/8, 10-6*i%8
		text[i] = base64URL[(uint(data[at])<<8|uint(data[at+1]))>>shift&63]
	}
	return string(text)
}

func fromBase64(text string) (data []byte, ok bool) {
	var values [256]byte // plus one, so that 0 is for what is not in the alphabet
	for i := range len(base64URL) {
		values[base64URL[i]] = byte(i + 1)
	}
	var bits, count uint
	for i := range len(text) {
		if values[text[i]] == 0 {
			return nil, false
		}
		if bits, count = bits<<6|uint(values[text[i]]-1), count+6; count >= 8 {
			count -= 8
			data = append(data, byte(bits>>count))
		}
	}
	return data, true
}

// checksum is the CRC-32 of zlib, in hexadecimal so that a code never ends in punctuation.
func checksum(text string) string {
	var table [256]uint32
	for i := range table {
		table[i] = uint32(i)
		for range 8 {
			table[i] = table[i]>>1 ^ table[i]&1*0xedb88320
		}
	}
	sum := ^uint32(0)
	for i := range len(text) {
		sum = sum>>8 ^ table[byte(sum)^text[i]]
	}
	return strconv.FormatUint(1<<32|uint64(^sum), 16)[1:]
}

func appendVarint(body []byte, n uint32) []byte {
	for ; n >= 0x80; n >>= 7 {
		body = append(body, byte(n)|0x80)
	}
	return append(body, byte(n))
}

// cutVarint returns -1 unless body begins with a number of at most four bytes.
func cutVarint(body []byte) (n int, rest []byte) {
	for i, part := range body[:min(len(body), 4)] {
		n |= int(part&0x7f) << (7 * i)
		if part < 0x80 {
			return n, body[i+1:]
		}
	}
	return -1, nil
}

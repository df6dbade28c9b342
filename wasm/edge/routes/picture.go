package routes

import (
	"hash/fnv"
	"net/http"
	"path"
	"strconv"
	"strings"

	"blockbot/solver/notation"
	"blockbot/solver/picture"
)

// mediaType returns "" for an extension that is not a picture's.
func mediaType(extension string) string {
	return map[string]string{".svg": "image/svg+xml", ".png": "image/png", ".gif": "image/gif"}[extension]
}

func servePicture(w http.ResponseWriter, r *http.Request) error {
	extension := path.Ext(r.URL.Path)
	b, err := decode(strings.TrimSuffix(strings.TrimPrefix(r.URL.Path, "/b/"), extension))
	if err != nil {
		return err
	}
	// The tag names the board and the format, not the bytes, so it is weak and needs no drawing.
	sum := fnv.New64a()
	sum.Write([]byte(notation.Pack(b) + extension))
	tag := `"` + strconv.FormatUint(sum.Sum64(), 36) + `"`

	known := listed(r, "If-None-Match", tag) || r.Header.Get("If-None-Match") == "*"
	var file []byte
	if !known {
		if file, err = picture.Draw(r.Context(), b, picture.Options{Format: picture.Format(extension[1:])}); err != nil {
			return err
		}
	}
	header := w.Header()
	header.Set("ETag", "W/"+tag)
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	header.Set("Access-Control-Expose-Headers", "ETag")
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
	if known {
		w.WriteHeader(http.StatusNotModified)
	} else {
		send(w, http.StatusOK, mediaType(extension), file)
	}
	return nil
}

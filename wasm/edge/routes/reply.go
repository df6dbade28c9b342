package routes

import (
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"strconv"

	"blockbot/solver"
)

func send(w http.ResponseWriter, status int, mediaType string, body []byte) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	w.Write(body) // an error means that the client has gone
}

func sendJSON(w http.ResponseWriter, status int, mediaType string, value any) {
	body, _ := json.Marshal(value) // every value here is made of strings and numbers
	send(w, status, mediaType, append(body, '\n'))
}

// A refusal is an error in a request other than in its board.
type refusal struct {
	status        int
	code, message string
}

func (r *refusal) Error() string { return r.message }

// statusOf returns the HTTP status for an error. Only a fault of the worker's own is a 500.
func statusOf(err error) int {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.status
	}
	switch e, ok := errors.AsType[*solver.BoardError](err); {
	case !ok:
		return http.StatusInternalServerError
	case e.Code == solver.TooLarge:
		return http.StatusRequestEntityTooLarge
	}
	return http.StatusBadRequest
}

// sendProblem writes an error as RFC 9457 has it, with a BoardError's facts as further members.
func sendProblem(w http.ResponseWriter, err error) {
	problem, detail, status := map[string]any{"code": "internal"}, err.Error(), statusOf(err)
	if e, ok := errors.AsType[*solver.BoardError](err); ok {
		problem = e.Facts()
	} else if r, ok := errors.AsType[*refusal](err); ok {
		problem["code"] = r.code
	} else {
		log.Print(err)
		detail = "the worker failed, and its log says why"
	}
	problem["status"], problem["title"], problem["detail"] = status, http.StatusText(status), detail
	w.Header().Set("Cache-Control", "no-store")
	sendJSON(w, status, "application/problem+json", problem)
}

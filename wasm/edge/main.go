//go:build js && wasm

// Edge is the Cloudflare worker. It joins package routes to the Workers runtime, which starts a new
// copy of this program for each request that worker.ts lets through.
package main

import (
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"
	"github.com/syumai/workers/cloudflare/fetch"

	"blockbot/wasm/edge/routes"
)

func main() {
	workers.ServeNonBlock(routes.New(readPage))
	workers.Ready()
	// workers.Serve would exit after the reply, and a timer of Go's runtime that fired later would
	// throw. The program is dropped with its request in any case.
	select {}
}

// readPage returns dist/index.html. The binding looks only at the path, and never uses the network.
func readPage() ([]byte, error) {
	assets := fetch.NewClient(fetch.WithBinding(cloudflare.GetBinding("ASSETS"))).HTTPClient(fetch.RedirectModeManual)
	address := &url.URL{Scheme: "https", Host: "assets.invalid", Path: "/index.html"}
	reply, err := assets.Transport.RoundTrip(&http.Request{Method: http.MethodGet, URL: address})
	if err != nil {
		return nil, err
	}
	if reply.StatusCode != http.StatusOK {
		return nil, errors.New("reading index.html: " + reply.Status)
	}
	return io.ReadAll(reply.Body)
}

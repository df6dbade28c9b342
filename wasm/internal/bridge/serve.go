//go:build js

package bridge

import (
	"syscall/js"

	"blockbot/solver"
)

// A Call answers JavaScript with anything that [js.ValueOf] takes.
type Call func(args []js.Value) (any, error)

// Serve offers calls to JavaScript by name, and never returns. The global object here is the
// module's own, made by web/api/go.ts, so the page's is left alone.
func Serve(calls map[string]Call) {
	// call(name, ...args) returns a reply.
	js.Global().Set("call", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return reply(calls[args[0].String()], args[1:])
	}))
	// begin(name, ...args) hands its reply to finish later, which leaves the call free to Ask.
	js.Global().Set("begin", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() { js.Global().Call("finish", reply(calls[args[0].String()], args[1:])) }()
		return nil
	}))
	select {}
}

// reply runs call and returns {value} or {error}. It catches a panic, which would end the module.
func reply(call Call, args []js.Value) (result map[string]any) {
	defer func() {
		if cause := recover(); cause != nil {
			message, _ := cause.(string)
			if err, ok := cause.(error); ok {
				message = err.Error()
			}
			result = map[string]any{"panic": message}
		}
	}()
	value, err := call(args)
	if err != nil {
		return map[string]any{"error": FromError(err)}
	}
	return map[string]any{"value": value}
}

// Progress tells the caller how a long call is going.
func Progress(value any) { js.Global().Call("progress", value) }

// Ask sends the caller a question and waits for its answer. Only a call started by begin may ask.
func Ask(question any) js.Value {
	answer := make(chan js.Value, 1)
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer <- args[0]
		return nil
	})
	defer receive.Release()
	js.Global().Call("ask", question, receive)
	return <-answer
}

// OnBoard makes a Call of a function whose first argument is a valid board.
func OnBoard(call func(b *solver.Board, args []js.Value) (any, error)) Call {
	return func(args []js.Value) (any, error) {
		b, err := ReadBoard(ToBytes(args[0]), nil)
		if err != nil {
			return nil, err
		}
		return call(b, args[1:])
	}
}

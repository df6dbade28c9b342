import defineGo from "generated/go-runtime.js";
import type { Reply } from "./wire.ts";

/** What wasm/internal/bridge offers, and the module's direct exports. */
export type GoModule = {
  call(name: string, ...args: unknown[]): Reply;
  begin(name: string, ...args: unknown[]): void;
  exports: WebAssembly.Exports;
};

/** Go sets timers for its own housekeeping, which must not keep Node alive. */
function setIdleTimeout(wake: () => void, delay: number): unknown {
  const timer = setTimeout(wake, delay);
  timer.unref?.();
  return timer;
}

/**
 * Runs a Go module on a global object of its own, which holds `host` for Go to call.
 * So it meets neither the page nor another Go module there.
 */
export async function runGo(module: WebAssembly.Module, host: object = {}): Promise<GoModule> {
  const global = { Array, Date, Object, TextDecoder, TextEncoder, Uint8Array, crypto, performance, ...host };
  const go = new (defineGo(global, setIdleTimeout))();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  void go.run(instance);
  const { call, begin } = global as unknown as GoModule;
  return { call, begin, exports: instance.exports };
}

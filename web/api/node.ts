type Builtins = {
  "fs/promises": typeof import("node:fs/promises");
  worker_threads: typeof import("node:worker_threads");
};

/** A test runner may give Node a fake `document`, but not a `Worker`. */
export const inNode = typeof Worker === "undefined" && globalThis.process?.versions?.node !== undefined;

/** Imports one of Node's modules in a way that bundlers for the browser leave alone. */
export function builtin<Name extends keyof Builtins>(name: Name): Promise<Builtins[Name]> {
  const specifier = ["node", name].join(":");
  return import(specifier);
}

// The edge worker's memory: the JavaScript heap that outlasts requests, and Go's, which lasts for one.
import fs from "node:fs";
import { runInThisContext } from "node:vm";
import { BUILT, tool } from "../scripts/edge-tools.ts";
import type { Case } from "./edge-cases.ts";

/** The megabytes of the worker's own heap, from workerd's inspector. */
export async function heap(inspector: URL): Promise<number> {
  const address = `http://${inspector.host}/core:user:`;
  const { webSocket } = await tool("miniflare").fetch(address, { headers: { Upgrade: "websocket" } });
  return new Promise((answer) => {
    webSocket.addEventListener("message", ({ data }: { data: string }) => {
      const { id, result } = JSON.parse(data);
      if (id !== 1) return;
      webSocket.close();
      answer((result.totalSize + result.embedderHeapUsedSize + result.backingStorageSize) / 2 ** 20);
    });
    webSocket.accept();
    webSocket.send(JSON.stringify({ id: 1, method: "Runtime.getHeapUsage" }));
  });
}

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance, context: object): void;
}

/**
 * The megabytes to which Go's memory has grown by the end of a reply. workerd does not tell, so the
 * same module answers the request here in Node.
 */
export async function goMemory({ path, body }: Case): Promise<number> {
  runInThisContext(fs.readFileSync(`${BUILT}/wasm_exec.js`, "utf8"));
  const go = new Go();
  const imports = { ...go.importObject, workers: { ready() {} } };
  const { instance } = await WebAssembly.instantiate(fs.readFileSync(`${BUILT}/app.wasm`), imports);
  const binding = {} as { handleRequest(request: Request): Promise<Response> };
  go.run(instance, { binding });
  const request = new Request(`http://127.0.0.1${path}`, { method: body === undefined ? "GET" : "POST", body });
  await (await binding.handleRequest(request)).arrayBuffer();
  return Math.round((instance.exports.mem as WebAssembly.Memory).buffer.byteLength / 2 ** 20);
}

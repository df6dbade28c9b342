// npm run edge [-- --port N]: builds the edge worker and serves it on loopback.
// npm run edge -- COMMAND…: builds it and runs a command of wrangler's, such as `deploy --dry-run`.
import { parseArgs } from "node:util";
import { build, start, wrangler } from "./edge-tools.ts";

async function serve(args: string[]): Promise<void> {
  const { port } = parseArgs({ args, options: { port: { type: "string", default: "8787" } } }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port takes 0 to 65535, not "${port}"`);
  build();
  const { origin } = await start(Number(port));
  console.log(`Blockbot's edge worker is at ${origin}/`);
}

const args = process.argv.slice(2);
try {
  if (args[0] && !args[0].startsWith("-")) {
    build();
    wrangler(args);
  } else {
    await serve(args);
  }
} catch (error) {
  console.error(`Cannot run the edge worker: ${(error as Error).message}`);
  process.exitCode = 1;
}

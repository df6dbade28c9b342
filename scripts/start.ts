// npm start [-- --port N]: serves dist/ on port 8080, or on any free one if that is taken.
import { parseArgs } from "node:util";
import { files, listen } from "./serve.ts";

const port = parseArgs({ options: { port: { type: "string" } } }).values.port ?? process.env.PORT;
const site = files(process.env.DIST ?? "dist");
try {
  const { url } = await (port ? listen(site, Number(port)) : listen(site, 8080).catch(() => listen(site)));
  console.log(`Blockbot is at ${url}`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${(error as Error).message}`);
  process.exitCode = 1;
}

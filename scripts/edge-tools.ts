// Builds the edge worker and runs wrangler on it. Paths are from the repository's root.
import { type ChildProcess, execFileSync, type StdioOptions, spawn } from "node:child_process";
import fs from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";

const SOURCE = "wasm/edge";
const WRANGLER = `${SOURCE}/node_modules/wrangler`;

/** Where the Go module and its glue go. wasm/edge/wrangler.jsonc names it too. */
export const BUILT = ".cache/edge/go";

function run(program: string, args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}): void {
  execFileSync(program, args, { stdio: ["ignore", process.stderr, "inherit"], ...options });
}

function installWrangler(): void {
  const manifest = (folder: string) => JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8"));
  if (fs.existsSync(WRANGLER) && manifest(WRANGLER).version === manifest(SOURCE).devDependencies.wrangler) return;
  console.error(`Installing wrangler in ${SOURCE}…`);
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], { cwd: SOURCE });
}

/** Leaves alone the files that have not changed, or a worker that is running would start again. */
export function build(): void {
  installWrangler();
  fs.mkdirSync(BUILT, { recursive: true });
  const scratch = fs.mkdtempSync(`${BUILT}-`);
  try {
    run("go", ["run", "github.com/syumai/workers/cmd/workers-assets-gen", "-mode=go", "-o", scratch]);
    const flags = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", `${scratch}/app.wasm`];
    run("go", ["build", ...flags, `./${SOURCE}`], { env: { ...process.env, GOOS: "js", GOARCH: "wasm" } });
    for (const name of fs.readdirSync(scratch)) {
      const [fresh, old] = [`${scratch}/${name}`, `${BUILT}/${name}`];
      if (!fs.existsSync(old) || !fs.readFileSync(old).equals(fs.readFileSync(fresh))) fs.renameSync(fresh, old);
    }
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** Runs one of wrangler's commands on this worker, without its telemetry or its check for updates. */
export function wrangler(args: string[], stdio: StdioOptions = "inherit"): ChildProcess {
  const takesSite = args[0] === "dev" || args[0] === "deploy";
  const site = takesSite ? ["--assets", resolve(process.env.DIST ?? "dist")] : [];
  const env = {
    ...process.env,
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
    WRANGLER_LOG_PATH: resolve(".cache/edge/logs"),
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
  };
  const command = [`${WRANGLER}/bin/wrangler.js`, ...args, ...site, "--config", `${SOURCE}/wrangler.jsonc`];
  const child = spawn(process.execPath, command, { env, stdio });
  // The two processes end together, whichever is first.
  const stop = () => child.kill();
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "exit"]) process.on(event, stop);
  return child.on("exit", (code) => {
    if (code && !child.killed) process.exitCode = code;
  });
}

export type Running = { origin: string; process: ChildProcess };

/** Starts the worker on workerd, on loopback and with an empty cache. Port 0 is any free port. */
export function start(port: number, log: (text: string) => void): Promise<Running> {
  const state = fs.mkdtempSync(".cache/edge/state-");
  const addresses = ["--ip", "127.0.0.1", "--port", `${port}`, "--inspector-ip", "127.0.0.1", "--inspector-port", "0"];
  const child = wrangler(["dev", "--local", ...addresses, "--persist-to", state], ["ignore", "pipe", "pipe"]);
  return new Promise((ready, fail) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        log(text);
        const origin = stripVTControlCharacters(text).match(/Ready on (http:\S+)/)?.[1];
        if (origin) ready({ origin, process: child });
      });
    }
    child.on("error", fail).on("close", () => {
      fs.rmSync(state, { recursive: true, force: true });
      fail(new Error("wrangler ended before the worker was ready"));
    });
  });
}

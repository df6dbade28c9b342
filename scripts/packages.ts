import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const manifest = (folder: string): { version?: string; devDependencies?: Record<string, string> } =>
  existsSync(`${folder}/package.json`) ? JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) : {};

/** Installs a folder's npm packages, unless each is there at its pinned version. */
export function installPackages(folder: string): void {
  const pinned = Object.entries(manifest(folder).devDependencies ?? {});
  if (pinned.every(([name, version]) => manifest(`${folder}/node_modules/${name}`).version === version)) return;
  // This may run from "prepare", which an install with scripts would start again, and under `npm pack --dry-run`.
  const flags = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--dry-run=false", "--prefix=."];
  execFileSync("npm", ["ci", ...flags], { cwd: folder, stdio: ["ignore", process.stderr, "inherit"] });
}

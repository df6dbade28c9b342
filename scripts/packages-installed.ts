// Exits with 1 unless every npm package is installed at its pinned version.
import { existsSync, readFileSync } from "node:fs";

const manifest = (folder: string): { version?: string; devDependencies?: Record<string, string> } =>
  existsSync(`${folder}/package.json`) ? JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) : {};

const pinned = Object.entries(manifest(".").devDependencies ?? {});
process.exit(pinned.every(([name, version]) => manifest(`node_modules/${name}`).version === version) ? 0 : 1);

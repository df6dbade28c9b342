import { readdirSync, readFileSync } from "node:fs";

/** dist/NOTICES.txt: the licence of everything that the site carries. */
export function notices(goroot: string, modules: string[][]): string {
  const sections = [
    ["Blockbot", "LICENSE"],
    ["Go's runtime and standard library, in the .wasm files and the scripts that start them", `${goroot}/LICENSE`],
    ...modules.map(([path, folder]) => [`${path}, in extras.wasm`, `${folder}/LICENSE`]),
    ...readdirSync("licenses").map((file) => [`${file.replace(".txt", "")}, in pyodide/`, `licenses/${file}`]),
  ];
  return sections.map(([title, file]) => `${title}\n${"=".repeat(80)}\n\n${readFileSync(file as string)}`).join("\n\n");
}

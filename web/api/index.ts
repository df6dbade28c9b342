// The package's entry point. What it exports is declared in blockbot.d.ts.
export { load } from "./bot.ts";
export { BoardError } from "./error.ts";

// embed.js. Where there is no DOM, as in server-side rendering, importing it does nothing.
import { BlockBot } from "./block-bot.ts";

if (globalThis.customElements && !customElements.get("block-bot")) customElements.define("block-bot", BlockBot);

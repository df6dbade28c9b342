import { en } from "./en.ts";
import { ko } from "./ko.ts";

export const words = { en, ko };

export type Language = keyof typeof words;

/** The language for a tag such as "ko-KR", or without one, for the browser. */
export const languageOf = (tag?: string | null): Language => (/^ko\b/i.test(tag || navigator.language) ? "ko" : "en");

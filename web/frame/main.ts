// embed.html: one <block-bot> that fills an iframe, set up by `#b=CODE&mode=play&lang=ko`.
import "../element/index.ts";
import { languageOf } from "../element/words/index.ts";
import { readHash } from "../hash.ts";

const element = document.createElement("block-bot");

function follow(): void {
  const settings = readHash(location.hash);
  document.documentElement.lang = languageOf(settings.get("lang"));
  for (const name of ["board", "mode", "lang", "theme", "autoplay"]) {
    const value = settings.get(name === "board" ? "b" : name);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** WordPress appends `#?secret=…`, and shows the frame once it hears a height of 200 to 1,000 under that secret. */
function tellHeight(): void {
  const secret = readHash(location.hash).get("secret");
  if (secret)
    parent.postMessage({ message: "height", value: Math.max(200, Math.min(1000, innerWidth + 48)), secret }, "*");
}

follow();
document.body.append(element);
tellHeight();
addEventListener("hashchange", follow);
addEventListener("resize", tellHeight);
addEventListener("message", ({ source, data }) => source === parent && data?.message === "ready" && tellHeight());

// The files that depend on the player's language, which page.js chooses before Python is up.
import { files, prefetch } from "./site.js";

const root = document.documentElement;
// English, the language of the source, has no catalogue.
const isTranslated = () => `${root.lang}.mo` in files;

function linkManifest() {
  const name = isTranslated() ? `manifest.${root.lang}` : "manifest";
  document.querySelector("link[rel=manifest]").href = `${name}.webmanifest`;
}

if (isTranslated()) {
  prefetch(`${root.lang}.mo`);
  linkManifest();
}
new MutationObserver(linkManifest).observe(root, { attributeFilter: ["lang"] });

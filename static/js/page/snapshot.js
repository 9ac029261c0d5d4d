// The last table drawn, kept so that the next start can show it at once.
import { languages, version } from "../boot/site.js";
import { preferredLanguage } from "./language.js";

export const preferred = preferredLanguage(navigator.languages, Object.keys(languages));
const KEY = "bigtwo.snapshot";
const LANGUAGE = "bigtwo.snapshot-language";
// These ended with the page that made them.
const CONNECTIONS = /<button[^>]* data-(route|invite)=.*?<\/button>/g;
const BEFORE_PYTHON = { state: "loading", sheet: "", toast: "", spoken: "" };
const PAUSE = 300; // Milliseconds without a new scene, so that no tap waits for storage.

let unsaved, timer;

export function remember(scene, json) {
  unsaved = { scene, text: `${version}
${location.hash}
${json}` };
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
}

function save() {
  if (!unsaved) return;
  const { scene, text } = unsaved;
  unsaved = null;
  try {
    localStorage.removeItem(KEY);
    localStorage.setItem(LANGUAGE, scene.language === preferred ? "" : scene.language);
    if (scene.moment) localStorage.setItem(KEY, text);
  } catch {
    // Python explains full or blocked storage.
  }
}

addEventListener("visibilitychange", save);
addEventListener("pagehide", save);

export function recall() {
  const root = document.documentElement;
  root.lang = preferred;
  try {
    root.lang = localStorage.getItem(LANGUAGE) || preferred;
    const [build, address, json] = localStorage.getItem(KEY).split("\n");
    // Like an app, the bare address opens where the player left off, unless that takes a network.
    if (!location.hash && address === "#solo") history.replaceState(null, "", address);
    if (build !== version || address !== location.hash) return null;
    const scene = JSON.parse(json);
    return { ...scene, screen: scene.screen.replace(CONNECTIONS, ""), ...BEFORE_PYTHON };
  } catch {
    return null;
  }
}

// The last table drawn, kept so that the next start can show it at once.
import { version } from "../boot/site.js";

const KEY = "bigtwo.snapshot";
const LANGUAGE = "bigtwo.snapshot-language";
// These ended with the page that made them.
const CONNECTIONS = /<button[^>]* data-(route|invite)=.*?<\/button>/g;
const BEFORE_PYTHON = { state: "loading", sheet: "", toast: "", spoken: "" };

export function remember(scene, json) {
  try {
    localStorage.removeItem(KEY);
    localStorage.setItem(LANGUAGE, scene.language);
    if (scene.moment) localStorage.setItem(KEY, `${version}\n${location.hash}\n${json}`);
  } catch {
    // Python explains full or blocked storage.
  }
}

export function recall() {
  const root = document.documentElement;
  root.lang = /^(zh|yue)/i.test(navigator.language) ? "zh-HK" : "en";
  try {
    root.lang = localStorage.getItem(LANGUAGE) ?? root.lang;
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

// Brings the page's lasting nodes in line with a scene.
import morphdom from "morphdom";
import { cardsMove, travel, whereabouts } from "./travel.js";

const [screen, sheet, toast, spoken] = ["screen", "sheet", "toast", "spoken"].map((id) =>
  document.getElementById(id),
);
const painted = new Map();
const toggled = new Set();
const REGION = /<!--([\w-]+)-->(.*?)<!--\/-->/gs; // As bigtwo.ui.regions marks them.

const isTypedIn = (node) => node === document.activeElement && node.matches("input, textarea");

const PATCHING = { onBeforeElUpdated: (from, to) => !from.isEqualNode(to) && !isTypedIn(from) };

function morph(node, html) {
  if (painted.get(node) === html) return;
  painted.set(node, html);
  const next = node.cloneNode(false);
  next.innerHTML = html.replace(REGION, "$2");
  morphdom(node, next, { ...PATCHING, childrenOnly: true });
}

// If all else is as it was, only the regions that differ are parsed and patched.
function paintScreen(html) {
  const old = painted.get(screen) ?? "";
  if (old.replace(REGION, "$1") === html.replace(REGION, "$1")) {
    painted.set(screen, html);
    for (const [marked, id, element] of html.matchAll(REGION)) {
      if (!old.includes(marked) || toggled.has(id)) morphdom(document.getElementById(id), element, PATCHING);
    }
  } else morph(screen, html);
  toggled.clear();
}

// For a button that is a region of its own. The next scene has the last word.
export function togglePressed(button) {
  button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
  toggled.add(button.id);
}

// A keyboard or screen reader loses its place when the focused node goes or moves.
function refocus(focused) {
  if (focused === document.body || document.activeElement !== document.body) return;
  const heir = (sheet.open ? sheet : screen).querySelector("[data-focus]");
  (focused.isConnected ? focused : heir)?.focus({ preventScroll: true });
}

export function paint(scene) {
  const { body, documentElement: root, activeElement: focused } = document;
  const still = scene.state === "loading" || !cardsMove(painted.get(screen) ?? "", scene.screen);
  const before = still ? null : whereabouts(screen);
  if (root.lang !== scene.language) root.lang = scene.language;
  if (root.className !== scene.looks) root.className = scene.looks;
  if (document.title !== scene.title) document.title = scene.title;
  body.dataset.state = scene.state;
  body.toggleAttribute("data-busy", scene.busy);
  paintScreen(scene.screen);
  // Nothing outside an open dialog can be seen above it.
  morph(sheet, scene.sheet && scene.sheet + scene.toast);
  morph(toast, scene.sheet ? "" : scene.toast);
  morph(spoken, scene.spoken);
  if (scene.sheet && !sheet.open) sheet.showModal();
  if (!scene.sheet && sheet.open) sheet.close();
  if (before) travel(screen, before);
  refocus(focused);
}

// Turns taps, typing, gestures and keys into `send(action, value, text)`.
import { followFinger } from "./gestures.js";
import { skipAhead } from "./travel.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function listen(send) {
  const act = (node, text = "") => send(node.dataset.action, node.dataset.value ?? "", text);
  const sheet = document.getElementById("sheet");

  addEventListener("click", ({ target }) => {
    const control = target.closest("[data-action]:not(input, textarea, select)");
    if (control) act(control);
    else if (target === sheet) send("close-sheet", "", "");
  });
  addEventListener("input", ({ target }) => target.dataset.action && act(target, target.value));
  sheet.addEventListener("close", () => sheet.open || send("close-sheet", "", ""));
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, skipAhead);
  addEventListener("pointerdown", (event) => followFinger(event, act));
  addEventListener("keydown", (event) => press(event, act, send));
}

function press(event, act, send) {
  const { key, target } = event;
  // Enter also picks a Chinese character. Safari ends the composition first, but gives it code 229.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("input, textarea, select") && key !== "Enter") return;
  const inSheet = document.querySelector("dialog[open]");
  const row = inSheet ? null : document.querySelector("[data-row]");
  if (row?.children.length && key in STEPS) {
    const items = [...row.children];
    const inRow = items.includes(target);
    const next = inRow ? items.at((items.indexOf(target) + STEPS[key]) % items.length) : items[0];
    if (inRow && event.shiftKey) act(target, next.dataset.value);
    else next.focus();
    event.preventDefault();
  } else if (key === "Enter") {
    // Enter presses the focused button, unless that belongs to a selection that is ready to play.
    const inSelection = target.parentNode === row && row.querySelector('[aria-pressed="true"]');
    const submits = inSelection || target.matches("[data-enter-submits], :not(a, textarea, button)");
    if (!submits && !event.repeat) return;
    event.preventDefault();
    if (!event.repeat) send("key", key, "");
  } else if (!event.repeat || key in STEPS) {
    // Escape goes back by one screen, and must not reach the close watcher as well.
    if (key === "Escape" && !inSheet) event.preventDefault();
    const name = key.length === 1 ? key.toUpperCase() : key;
    // Otherwise the next Enter would press whatever button had the focus before.
    if (!inSheet && target.parentNode !== row) focusTaker(name)?.focus();
    send("key", name, "");
  }
}

const focusTaker = (key) =>
  document.querySelector(`[data-takes-focus][aria-keyshortcuts="${CSS.escape(key)}"]`);

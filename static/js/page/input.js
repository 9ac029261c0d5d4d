// Turns taps, typing, drags and keys into `send(action, value, text)`.
const DRAG_FROM_PX = 10;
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
  addEventListener("pointerdown", (event) => drag(event, act));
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
    if (target.matches("a, textarea, button") && !target.closest("[data-enter-submits]")) return;
    event.preventDefault();
    if (!event.repeat) send("key", key, "");
  } else if (!event.repeat || key in STEPS) {
    // Escape goes back by one screen, and must not reach the close watcher as well.
    if (key === "Escape" && !inSheet) event.preventDefault();
    send("key", key.length === 1 ? key.toUpperCase() : key, "");
  }
}

// Dropping an item of a row on another sends the other's value.
function drag(down, act) {
  const item = down.target.closest("[data-row] > *");
  if (!item || !down.isPrimary || down.button) return;
  const face = item.firstElementChild;
  const boxes = [...item.parentNode.children].map((node) => [node, node.getBoundingClientRect()]);
  const listening = new AbortController();
  const on = (type, handler) => addEventListener(type, handler, { signal: listening.signal });
  let over = null;

  function finish() {
    listening.abort();
    face.style.translate = "";
    item.classList.remove("dragged");
    over?.classList.remove("dropped-on");
  }
  on("pointermove", ({ clientX, clientY, pointerId }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (pointerId !== down.pointerId || (!over && Math.hypot(x, y) < DRAG_FROM_PX)) return;
    const away = ([, box]) =>
      Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
    over?.classList.remove("dropped-on");
    [over] = boxes.reduce((best, each) => (away(each) < away(best) ? each : best));
    if (over !== item) over.classList.add("dropped-on");
    item.classList.add("dragged");
    face.style.translate = `${x}px ${y}px`;
  });
  on("pointercancel", finish);
  on("pointerup", ({ pointerId }) => {
    if (pointerId !== down.pointerId) return;
    finish();
    if (!over) return;
    // A slipped finger is still a tap. The browser may or may not send a click of its own.
    const echo = new AbortController();
    const untilNext = { capture: true, signal: echo.signal };
    item.addEventListener("click", (click) => (click.stopPropagation(), echo.abort()), untilNext);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => echo.abort(), untilNext);
    act(item, over === item ? "" : over.dataset.value);
  });
}

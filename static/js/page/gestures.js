// A finger on a row of cards. Moving it along the row picks the cards that it crosses. Holding a
// card first, or pulling it out of the row, drags it: the drop sends the value of the card beneath.
const MOVE_FROM_PX = 10;
const HOLD_MS = 300;

export function followFinger(down, act) {
  const item = down.target.closest("[data-row] > *");
  if (!item || !down.isPrimary || down.button) return;
  const listening = new AbortController();
  const on = (type, handler) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && handler(event), {
      signal: listening.signal,
    });
  // Otherwise Chromium takes a quick swipe for a fling, and the next tap only stops that.
  const keepFromBrowser = (event) => gesture && event.cancelable && event.preventDefault();
  item.addEventListener("touchmove", keepFromBrowser, { passive: false, signal: listening.signal });
  const holding = setTimeout(() => item.classList.add("dragged"), HOLD_MS);
  let gesture = null;

  function finish() {
    listening.abort();
    clearTimeout(holding);
    item.classList.remove("dragged");
    gesture?.cancel?.();
  }
  on("pointermove", ({ clientX, clientY, timeStamp }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!gesture && Math.hypot(x, y) < MOVE_FROM_PX) return;
    clearTimeout(holding);
    const drags = timeStamp - down.timeStamp > HOLD_MS || Math.abs(y) > Math.abs(x);
    if (!gesture) item.classList.toggle("dragged", drags);
    gesture ??= (drags ? drag : swipe)(item, act);
    gesture.move(clientX, clientY, `${x}px ${y}px`);
  });
  on("pointercancel", finish);
  on("pointerup", () => {
    finish();
    if (!gesture) return;
    ignoreClickOn(item);
    gesture.drop?.();
  });
}

function swipe(item, act) {
  const isPicked = (node) => node.getAttribute("aria-pressed") === "true";
  const places = placesOf(item).filter(({ node }) => node.offsetTop === item.offsetTop);
  const start = places.findIndex(({ node }) => node === item);
  const wasPicked = places.map(({ node }) => isPicked(node));
  const picked = [...wasPicked];
  return {
    move(x, y) {
      const end = places.indexOf(nearest(places, x, y));
      places.forEach(({ node }, place) => {
        const crossed = Math.min(start, end) <= place && place <= Math.max(start, end);
        const wanted = crossed ? !wasPicked[start] : wasPicked[place];
        if (picked[place] !== wanted) act(node);
        picked[place] = wanted;
      });
    },
  };
}

function drag(item, act) {
  const places = placesOf(item);
  const face = item.firstElementChild;
  let over = item;
  return {
    move(x, y, offset) {
      over.classList.remove("dropped-on");
      over = nearest(places, x, y).node;
      over.classList.toggle("dropped-on", over !== item);
      face.style.translate = offset;
    },
    cancel() {
      over.classList.remove("dropped-on");
      face.style.translate = "";
    },
    // A slipped finger is still a tap.
    drop: () => act(item, over === item ? "" : over.dataset.value),
  };
}

function placesOf(item) {
  return [...item.parentNode.children].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { node, x: x + width / 2, y: y + height / 2 };
  });
}

function nearest(places, x, y) {
  const distance = (place) => Math.hypot(place.x - x, place.y - y);
  return places.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}

// After a gesture, the browser may or may not send a click of its own.
function ignoreClickOn(item) {
  const waiting = new AbortController();
  const once = { capture: true, signal: waiting.signal };
  item.addEventListener("click", (click) => (click.stopPropagation(), waiting.abort()), once);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => waiting.abort(), once);
}

// The page's own plumbing, which runs before Python is up: it shows the table as the player left
// it, and keeps their taps until Python takes over through `bigtwoPage`.
import { listen } from "./page/input.js";
import { paint } from "./page/paint.js";
import { recall, remember } from "./page/snapshot.js";

const restored = recall();
const waiting = [];
let shown;
let send = (action, value, text) => {
  waiting.push([action, value, text]);
  const card = !text && document.querySelector(`[data-card="${value}"]`);
  if (card) card.setAttribute("aria-pressed", card.getAttribute("aria-pressed") !== "true");
};

if (restored) paint({ ...restored, state: "loading", sheet: "", toast: "", spoken: "" });
listen((...event) => send(...event));

globalThis.bigtwoPage = {
  show(json) {
    // Storing a scene wakes the other tabs, which must not answer by storing theirs again.
    if (json === shown) return;
    shown = json;
    const scene = JSON.parse(json);
    paint(scene);
    remember(scene, json);
  },
  // Taps made on the stored table count only if Python has resumed at the same moment.
  connect(handler, moment) {
    send = handler;
    if (moment === restored?.moment) for (const event of waiting) handler(...event);
  },
};

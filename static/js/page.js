// The page's own plumbing, which runs before Python is up: it shows the table as the player left
// it, or an invitation, and keeps their taps until Python can take them.
import { languages } from "./boot/site.js";
import { showInvitation } from "./page/early_invitation.js";
import { listen } from "./page/input.js";
import { paint } from "./page/paint.js";
import { preferred, recall, remember } from "./page/snapshot.js";

let restored = recall();
let invitation = restored ? null : showInvitation(location.hash);
let shown, handle;
const waiting = [];

function keep(action, value, text) {
  waiting.push([action, value, text]);
  const card = !text && document.querySelector(`[data-card="${value}"]`);
  if (card) card.setAttribute("aria-pressed", card.getAttribute("aria-pressed") !== "true");
}

// Taps made on the stored table count only if Python has resumed at the same moment.
function handOver(moment) {
  const taps = moment === restored.moment ? waiting : [];
  for (const tap of taps) queueMicrotask(() => handle(...tap));
  restored = null;
}

if (restored) paint(restored);
listen((...event) => (restored ? keep : (invitation?.keep ?? handle))?.(...event));

globalThis.bigtwoPage = {
  languages,
  preferredLanguage: preferred,
  connect: (handler) => (handle = handler),
  show(json) {
    if (json === shown) return;
    const scene = JSON.parse(json);
    if ((restored || invitation) && scene.state === "loading") return;
    shown = json;
    paint(scene);
    remember(scene, json);
    if (restored) handOver(scene.moment);
    for (const event of invitation?.events() ?? []) queueMicrotask(() => handle(...event));
    invitation = null;
  },
};

// The page's own plumbing, which runs before Python is up: it shows the table as the player left
// it, or an invitation, and keeps their taps until Python can take them.
import { languages } from "./boot/site.js";
import { afterFrame, catchUp } from "./page/after_frame.js";
import { showInvitation } from "./page/early_invitation.js";
import { listen } from "./page/input.js";
import { paint, togglePressed } from "./page/paint.js";
import { preferred, recall, remember } from "./page/snapshot.js";

let restored = recall();
let invitation = restored ? null : showInvitation(location.hash);
let shown, handle;
const waiting = [];

const keep = (...event) => waiting.push(event);
const deliver = (...event) => (restored ? keep : (invitation?.keep ?? handle))?.(...event);

// A card lifts at once. Python hears of it after that frame, and draws what follows from it.
function receive(action, value, text) {
  const card = action === "card" && !text && document.querySelector(`[data-card="${value}"]`);
  if (card) {
    togglePressed(card);
    shown = null;
    handle?.("", "", ""); // Safari lets sound wake only within the tap itself.
    afterFrame(() => deliver(action, value, text));
  } else {
    catchUp();
    deliver(action, value, text);
  }
}

// Taps made on the stored table count only if Python has resumed at the same moment.
function handOver(moment) {
  const taps = moment === restored.moment ? waiting : [];
  for (const tap of taps) queueMicrotask(() => handle(...tap));
  restored = null;
}

if (restored) {
  paint(restored);
  // The table is as it was left, so nothing need arrive, and Python needs the processor.
  for (const animation of document.getAnimations()) animation.finish();
}
listen(receive);

globalThis.bigtwoPage = {
  afterFrame,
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

// A card moves from where it was drawn before, or else from the node that `data-from` names.
// Only its face moves, so its slot can be tapped at once. A node with `data-to` is one that leaves:
// it is unseen at rest, and flies once to the node of that id.
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.2, 0.8, 0.25, 1)";
const ARRIVING = { duration: 340, easing: EASING, fill: "backwards" };
const ARRIVAL_GAP_MS = 30;
const SWEEP = { duration: 750, fill: "backwards" };
const CHIPS_START_MS = 500;
const CHIP_GAP_MS = 55;

const travellers = (root) => [...root.querySelectorAll("[data-travel]")];
const leavers = (root) => [...root.querySelectorAll("[data-to]")];
const lifted = (slot) => ("leaving" in slot.dataset ? slot.firstElementChild : null);
const underWay = new Set();

// Measuring lays the page out, so it is done only if a card has come, gone or changed places.
export function cardsMove(before, after) {
  const cards = (html) => html.match(/ data-(travel|from|to)="[^"]*"/g)?.join();
  return cards(before) !== cards(after);
}

export function whereabouts(root) {
  if (stillness.matches) return null;
  const cards = new Map(travellers(root).map((slot) => [slot.dataset.travel, boxOf(lifted(slot) ?? slot)]));
  return { cards, gone: new Set(leavers(root).map((node) => node.id)) };
}

// All is measured before the first animation starts.
export function travel(root, { cards, gone }) {
  const arrivals = travellers(root).flatMap((slot) => arrival(slot, cards));
  const departures = leavers(root).filter(({ id }) => !gone.has(id)).flatMap(departure);
  let newcomers = 0;
  for (const { slot, ...start } of arrivals) {
    const delay = start.opacity ? 0 : ARRIVAL_GAP_MS * newcomers++;
    play(slot.firstElementChild, [{ ...start, offset: 0 }], { ...ARRIVING, delay });
  }
  departures.forEach(({ node, translate }, place) => {
    if (node.matches(".chip")) {
      const path = [{ opacity: 0 }, { opacity: 1, offset: 0.1 }, { opacity: 1, offset: 0.9 }, { translate }];
      const delay = CHIPS_START_MS + CHIP_GAP_MS * place;
      play(node, path, { duration: 520, delay, easing: "ease-in-out" });
    } else {
      // It lies still at first, so that the last pass can be read.
      const lying = { opacity: 1, translate: "0 0", scale: 1, easing: "ease-in" };
      play(node, [lying, { ...lying, offset: 0.5 }, { translate, scale: 0.25 }], SWEEP);
    }
  });
}

export function skipAhead() {
  const celebrating = document.querySelector(".over")?.getAnimations({ subtree: true }) ?? [];
  for (const animation of [...underWay, ...celebrating]) animation.finish();
}

function play(node, keyframes, timing) {
  const animation = node.animate(keyframes, timing);
  underWay.add(animation);
  animation.onfinish = animation.oncancel = () => underWay.delete(animation);
}

function boxOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { node, x: x + width / 2, y: y + height / 2, width: Math.min(width, height) };
}

function arrival(slot, before) {
  const known = before.get(slot.dataset.travel);
  const source = document.getElementById(slot.dataset.from);
  if (known ? known.node === slot && !slot.matches("button") : !source) return [];
  const [from, to] = [known ?? boxOf(source), boxOf(slot)];
  if (!to.width || !from.width || Math.hypot(from.x - to.x, from.y - to.y) < 4) return [];
  const scale = known ? from.width / to.width : 0.4;
  return { slot, translate: offset(to, from), scale, opacity: known ? 1 : 0 };
}

function departure(node) {
  const target = document.getElementById(node.dataset.to);
  return target ? { node, translate: offset(boxOf(node), boxOf(target)) } : [];
}

// On a tablet a seat is turned to face its player, and so are the directions within it.
function offset(from, to) {
  const seat = from.node.closest(".tablet :is(.seat, .line)");
  const degrees = (seat && parseFloat(getComputedStyle(seat).rotate)) || 0;
  const { x, y } = new DOMMatrix().rotate(-degrees).transformPoint({ x: to.x - from.x, y: to.y - from.y });
  return `${x}px ${y}px`;
}

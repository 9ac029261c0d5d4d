// A card moves from where it was drawn before, or else from the node that `data-from` names.
// Only its face moves, so its slot can be tapped at once.
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.2, 0.8, 0.25, 1)";

const travellers = (root) => [...root.querySelectorAll("[data-travel]")];

// Measuring lays the page out, so it is done only if a card has come, gone or changed places.
export function cardsMove(before, after) {
  const cards = (html) => html.match(/ data-(travel|from)="[^"]*"/g)?.join();
  return cards(before) !== cards(after);
}

export function whereabouts(root) {
  if (stillness.matches) return null;
  return new Map(travellers(root).map((slot) => [slot.dataset.travel, boxOf(slot)]));
}

function boxOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { slot: node, x: x + width / 2, y: y + height / 2, width };
}

function journey(slot, before) {
  const known = before.get(slot.dataset.travel);
  const source = document.getElementById(slot.dataset.from);
  if (known ? known.slot === slot && !slot.matches("button") : !source) return [];
  const [from, to] = [known ?? boxOf(source), boxOf(slot)];
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (!to.width || Math.hypot(x, y) < 4) return [];
  const scale = known ? known.width / to.width : 0.4;
  return { slot, translate: `${x}px ${y}px`, scale, opacity: known ? 1 : 0 };
}

// All is measured before the first animation starts.
export function travel(root, before) {
  let arrivals = 0;
  for (const { slot, ...start } of travellers(root).flatMap((slot) => journey(slot, before))) {
    const delay = start.opacity ? 0 : 26 * arrivals++;
    const timing = { duration: 340, delay, easing: EASING, fill: "backwards" };
    slot.firstElementChild.animate([{ ...start, offset: 0 }], timing);
  }
}

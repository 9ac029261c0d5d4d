(mayScroll) => {
  const root = document.documentElement;
  const area = document.querySelector("dialog[open]") ?? document.getElementById("screen");
  const found = [];
  const name = (node) => `<${node.id || node.className || node.localName}> ${node.textContent.slice(0, 24)}`;
  const exempt = ".unseen, .until-focused, [data-to]";
  const shown = (selector) =>
    [...area.querySelectorAll(selector)].filter(
      (node) => !node.closest(exempt) && node.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    );
  const scroller = (node, axis) => {
    const parent = node.parentElement;
    return parent && (getComputedStyle(parent)[axis] === "auto" ? parent : scroller(parent, axis));
  };

  if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
  if (!mayScroll && root.scrollHeight > root.clientHeight) found.push("the page scrolls");

  // Cut off, or too small for its own words.
  for (const node of shown("button, h1, h2, p, li, dd, th, td, .name, .slot, .plate > *, .tracker")) {
    const box = node.getBoundingClientRect();
    const isLongName = node.matches(".name") && node.textContent.length > 8;
    const mayBeCut = isLongName || node.matches(".slot, .plate > *, .headline p, .sending .code");
    if (!mayBeCut && node.scrollWidth > node.clientWidth + 3) found.push(`${name(node)} spills`);
    const aside = box.left < -0.5 || box.right > root.clientWidth + 0.5;
    const beyond = box.top < -0.5 || box.bottom > root.clientHeight + 0.5;
    if ((aside && !scroller(node, "overflowX")) || (beyond && !mayScroll && !scroller(node, "overflowY"))) {
      found.push(`${name(node)} is out of view`);
    }
  }

  // Covering each other. What floats by design, such as a pinned bar, is a layer of its own.
  const layerOf = (node) => node.closest(".foot, .stepper, .pinned, .tabs, .tray, .banner, .lines, .strip");
  const legible = "button:not(.slot), h1, h2, p, legend, .name, small, .stamp";
  const ofTheTable = ".plate, .lying, .passed, .crowned, .score-graph, .narration, .picture > *, .tracker, .hint, .dock, #hand, .lines";
  const parts = shown(`${legible}, .table :is(${ofTheTable})`)
    .filter((node) => !node.matches(".tablet .lines, .felt:has(+ .hint) .own > .spot > *"))
    .map((node) => ({ node, box: node.getBoundingClientRect(), layer: layerOf(node.parentNode) }));
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  parts.forEach((one, place) => {
    for (const other of parts.slice(0, place)) {
      if (one.layer === other.layer && !other.node.contains(one.node) && meet(one.box, other.box)) {
        found.push(`${name(one.node)} overlaps ${name(other.node)}`);
      }
    }
  });
  return found;
}

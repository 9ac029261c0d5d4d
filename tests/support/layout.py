"""Finds what is clipped, spills or overlaps on the current screen."""

from support.devices import SIZES

MISFITS = """(mayScroll) => {
    const root = document.documentElement, found = [];
    if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
    if (!mayScroll && root.scrollHeight > root.clientHeight) found.push("the page scrolls");
    const area = document.querySelector("dialog[open]") ?? document.getElementById("screen");
    const checked = "button, h1, h2, p, li, dd, th, td, .name, .slot, .seat";
    const exempt = ".unseen, .until-focused, .strip, [aria-hidden=true]";
    for (const node of area.querySelectorAll(checked)) {
        const box = node.getBoundingClientRect();
        if (!box.width || node.closest(exempt)) continue;
        const isLongName = node.matches(".name") && node.textContent.length > 15;
        const mayBeCut = isLongName || node.matches(".slot, .seat, .sending .code");
        const spills = !mayBeCut && node.scrollWidth > node.clientWidth + 1;
        if (spills || box.left < 0 || box.right > root.clientWidth + 0.5) {
            found.push(node.outerHTML.slice(0, 120));
        }
    }
    const apart = ".seat .fan, .seat .who, .lying.over:not([data-swept]), .caption > *, .bar > *,"
        + ".finale > *, .narration, .picture > *, .tracker, .dock, .result";
    const parts = [...document.querySelectorAll(`.table :is(${apart}):not(.unseen)`)];
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    parts.forEach((one, place) => parts.slice(0, place).forEach((other) => {
        if (meet(one.getBoundingClientRect(), other.getBoundingClientRect())) {
            found.push(`${one.className || one.outerHTML} overlaps ${other.className}`);
        }
    }));
    const layerOf = (node) => node.closest(".foot, .stepper, .advice, .banners, .table > .bar");
    const legible = [...area.querySelectorAll("button:not(.slot), h1, h2, p, legend, .name, small")]
        .filter((node) => !node.closest(`${exempt}, .welcome`));
    legible.forEach((one, place) => legible.slice(0, place).forEach((other) => {
        const level = layerOf(one) === layerOf(other) && !other.contains(one);
        if (level && meet(one.getBoundingClientRect(), other.getBoundingClientRect())) {
            found.push(`"${one.textContent}" overlaps "${other.textContent}"`);
        }
    }));
    return found;
}"""


def misfits_at(device, sizes, may_scroll):
    for size in (*sizes, "phone"):
        device.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        yield from ((size, misfit) for misfit in device.page.evaluate(MISFITS, may_scroll))

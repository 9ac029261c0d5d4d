"""Finds what is cut, covered or out of view on a screen.

The quick way to check many screens is to draw them in memory, and only lay them out in the browser:

    assert misfits_of(device, {"lobby": drawn(person)}) == []
"""

import json
from collections import defaultdict
from pathlib import Path

from support.devices import SIZES

MISFITS = (Path(__file__).parent / "misfits.js").read_text("utf-8")
UPRIGHT = ((320, 568), (375, 553), (360, 640), (390, 844), (820, 1180))
SIDEWAYS = ((640, 280), (802, 293), (756, 308), (658, 320), (640, 360), (844, 390))
LARGE = ((1024, 768), (1180, 820), (1280, 620), (1440, 900))
EVERY_SIZE = (*UPRIGHT, *SIDEWAYS, *LARGE)


def drawn(person):
    """What a `support.screens.Person` sees, as the page takes it."""
    return json.dumps(person.scene._replace(moment="")._asdict())


def show_without_python(device):
    """Open the page with Python held back, so that it shows only the scenes that it is given."""
    device.page.add_init_script("window.fetch = () => new Promise(() => {})")
    device.page.goto(device.site.url, wait_until="commit")
    device.page.wait_for_function("() => window.bigtwoPage")
    device.page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")


def show(device, scene, then="null"):
    """Show a drawn scene, and give what the expression `then` is at that instant."""
    return device.page.evaluate(f"(scene) => (bigtwoPage.show(scene), {then})", scene)


def use_large_text(device):
    sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
    device.context.new_cdp_session(device.page).send("Page.setFontSizes", sizes)


def violations_of(device, scenes):
    """What axe-core finds in scenes by name."""
    show_without_python(device)
    found = []
    for name, scene in scenes.items():
        show(device, scene)
        found += [(name, *violation) for violation in device.accessibility_violations()]
    return found


def misfits_of(device, scenes, sizes=EVERY_SIZE, may_scroll=False):
    """For scenes by name, each from `drawn`. The device should have reduced motion."""
    show_without_python(device)
    check = f"""([scenes, mayScroll]) => Object.entries(scenes).flatMap(([name, scene]) => {{
        bigtwoPage.show(scene);
        return ({MISFITS})(mayScroll).map((misfit) => `${{name}}: ${{misfit}}`);
    }})"""
    sizes_of = defaultdict(list)
    for size in sizes:
        width, height = SIZES.get(size, size)
        device.page.set_viewport_size({"width": width, "height": height})
        for misfit in device.page.evaluate(check, [scenes, may_scroll]):
            sizes_of[misfit].append(f"{width}x{height}")
    found = [f"{misfit} at {' '.join(dict.fromkeys(at))}" for misfit, at in sizes_of.items()]
    print(*found, sep="\n")  # A failed assertion shows only the first.
    return found

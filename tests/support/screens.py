"""The app without a browser: a device in memory, and a player who reads the scene's HTML."""

from collections import deque
from functools import cache
from html.parser import HTMLParser
from io import BytesIO

from babel.messages.mofile import write_mo

from bigtwo.game.deal_link import Deal
from bigtwo.rules import CLASSIC
from bigtwo.rules.cards import DECK, HAND_SIZE, card_set, cards_in, parse_cards
from bigtwo.ui.app import App
from bigtwo.ui.lazy import open_route
from builder import messages
from builder.languages import language_names, read_languages
from builder.tools import ROOT
from support.world import World


@cache
def compiled_catalogue(language):
    compiled = BytesIO()
    write_mo(compiled, messages.read(ROOT / f"py/bigtwo/ui/locales/{language}.po"))
    return compiled.getvalue()


@cache
def offered_languages():
    compiled = {f"{it.stem}.mo": compiled_catalogue(it.stem) for it in messages.catalogues()}
    return language_names(read_languages(compiled))


class _Breath:
    def __await__(self):
        yield


class FakeDevice(World):
    site = "https://example.org/big-two/"
    user_agent = ""

    def __init__(self, seed=0, languages=("en-GB",), language="en"):
        super().__init__(seed)
        self.languages, self.language = languages, language
        self.offered_languages = offered_languages()
        self.fragment = ""
        self.persistent, self.vibrations = True, 0
        self.archive = {}
        self.weights = (ROOT / "py/bigtwo/ai/expert.bin").read_bytes()
        self.sounds, self.speech, self.downloads = [], [], []
        self.clipboard = self.file = self.picture = None
        self.tasks = deque()

    def after_frame(self, callback):
        callback()

    def spawn(self, work):
        self.tasks.append(work)

    def __del__(self):
        for task in self.tasks:
            task.close()

    def finish_tasks(self):
        while self.tasks:
            task = self.tasks.popleft()
            try:
                task.send(None)
                self.tasks.append(task)
            except StopIteration:
                pass

    async def breathe(self):
        await _Breath()

    async def fetch_catalogue(self, language):
        return compiled_catalogue(language)

    async def is_storage_persistent(self):
        return self.persistent

    def set_depth(self, depth):
        self.depth = depth

    async def fetch_weights(self):
        if self.weights is None:
            raise OSError("missing")
        return self.weights

    async def read_archive(self, prefix):
        self.store.keys("")  # Blocked storage blocks both.
        return [value for key, value in sorted(self.archive.items()) if key.startswith(prefix)]

    async def write_archive(self, entries):
        if self.store.full or self.store.blocked:
            raise OSError("full")
        self.archive |= entries

    async def copy(self, text):
        self.clipboard = text
        return True

    async def share(self, text, link):
        return False

    async def share_picture(self, name, picture):
        self.picture = picture

    def speak(self, text, language, done):
        self.speech.append(text)
        return self.after(20_000, done)

    def today(self):
        return "2027-01-04"

    def utc_offset(self):
        return 0

    def date(self, seconds, language):
        return f"#{seconds}"

    def address(self):
        return self.fragment

    def set_address(self, fragment, new_entry=False):
        self.fragment = fragment

    def sound(self, sound):
        self.sounds.append(sound)

    def vibrate(self):
        self.vibrations += 1

    def download(self, name, text):
        self.downloads.append(text)

    def pick_file(self, limit, chosen):
        chosen(self.file[:limit])

    def can_speak(self):
        return True

    def can_fill_screen(self):
        return False

    can_install = can_fill_screen

    def repaint(self):
        pass

    keep_storage = toggle_full_screen = repaint


class Element(dict):
    """Its attributes, with its `tag` and all the `text` inside it."""

    tag = text = ""


class _Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        element = Element(attributes)
        element.tag = tag
        self.elements.append(element)
        if tag not in ("input", "br"):
            self._open.append(element)

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, text):
        for element in self._open:
            element.text += text


class Person:
    def __init__(self, fragment="", device=None, **settings):
        self.device = device or FakeDevice()
        self.app = App(self.device, open_route)
        self.device.prepare = self.app.expert.prepare
        if settings:
            self.app.change_settings(**settings)
        self.device.fragment = fragment
        self.device.spawn(self.app.start())
        self.device.finish_tasks()

    def reloaded(self):
        for screen in (*self.app.screens, *self.app.lasting.values()):
            screen.close()
        return Person(self.device.fragment, self.device)

    @property
    def scene(self):
        self.device.finish_tasks()
        return self.app.scene()

    @property
    def match_view(self):
        return self.app.screens[-1].table.game.match_view

    @property
    def elements(self):
        scene = self.scene
        return _Reader(f"<body>{scene.sheet or scene.screen}{scene.toast}</body>").elements

    @property
    def text(self):
        return self.elements[0].text

    def find(self, **attributes):
        """Elements with these attributes; None stands for any value."""
        wanted = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
        return [
            element
            for element in self.elements
            if all(n in element and v in (None, element[n]) for n, v in wanted.items())
        ]

    def control(self, action):
        [element] = self.find(data_action=action)
        return element

    def tap(self, action, value="", text=""):
        html = (self.scene.sheet or self.scene.screen) + self.scene.toast
        assert f'data-action="{action}"' in html, f"{action} is not on screen"
        self.app.handle(action, str(value), text)

    def pick(self, cards):
        for card in cards.split():
            self.tap("card", card)

    @property
    def hand(self):
        return [card["data-card"] for card in self.find(data_card=None)]

    @property
    def selected(self):
        return {card["data-card"] for card in self.find(data_card=None, aria_pressed="true")}

    def wait(self, *states):
        self.device.clock.run_until(lambda: self.scene.state in states)
        return self.scene.state

    def idle(self, milliseconds):
        end = self.device.clock.time + milliseconds
        while self.scene and self.device.clock.time < end:
            self.device.clock.run(100)

    def move(self):
        """Make the weakest legal play."""
        play = self.match_view.view.legal_plays()[0]
        if play.size:
            self.tap("all-plays")
            self.tap("make", play)
        else:
            self.tap("pass")

    def finish_round(self):
        while self.wait("turn", "round-over", "match-over") == "turn":
            self.move()
        self.idle(1000)


def link_to(*hands, rules=CLASSIC, level="normal", leader=None):
    """A link that deals these cards to the first seats, filled up from the rest of the deck."""
    given = [parse_cards(hand) for hand in (*hands, "", "", "")[:4]]
    rest = cards_in(DECK ^ sum(given))
    for seat in (1, 2, 3, 0):
        while given[seat].bit_count() < HAND_SIZE:
            given[seat] |= card_set([rest.pop(len(rest) * 2 // 5)])
    return f"#deal/{Deal(rules, level, tuple(given), leader=leader).to_code()}"

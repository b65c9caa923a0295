"""Plays the browser game as a person would, and reads what is on the screen."""

import time

from playwright.sync_api import expect

KEYS = {"u": "ArrowUp", "d": "ArrowDown", "l": "ArrowLeft", "r": "ArrowRight", ".": "Space"}


class Player:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator(".prompt h2")
        self.hint = page.locator(".prompt p")
        self.moves_left = page.locator(".stats div", has_text="Moves left").locator("dd")
        self.points = page.locator(".stats div", has_text="Path points").locator("dd")
        self.score = page.locator(".score")

    @classmethod
    def start(cls, browsers, link, **options):
        """Opens the link and gets past the rules."""
        player = cls(browsers.open(link, **options))
        player.button("Start playing").click()
        return player

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def tile(self, state):
        return self.page.locator(f'.stage .tile[data-state="{state}"]')

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def double_click(self, target, seconds=0.1):
        """That far apart by the events' own times, however busy the machine is."""
        target.hover()
        box, began = target.bounding_box(), time.time()
        centre = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        mouse = self.page.context.new_cdp_session(self.page)
        for count in (1, 2):
            click = centre | {
                "button": "left",
                "clickCount": count,
                "timestamp": began + count * seconds,
            }
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", click | {"type": kind})

    def walk(self, moves):
        """Such as "uur." for up, up, right and stay. Each move is seen before the next is made."""
        expect(self.prompt).to_have_text("Show the robot a path")
        for move in moves:
            left = int(self.moves_left.inner_text())
            self.press(KEYS[move])
            if left > 1:
                expect(self.moves_left).to_have_text(str(left - 1))

    def send_path(self, moves):
        self.walk(moves)
        self.press("f", "Enter")

    def go_on(self):
        """Leaves a round's result by the keyboard, which takes a look of one second."""
        expect(self.page.locator(".onward")).to_be_visible()
        self.page.wait_for_timeout(1000)
        self.press("Enter")

    def at_question(self, number):
        """Waits until that question can be answered."""
        expect(self.page.locator(".where")).to_contain_text(f"Question {number} of")
        expect(self.page.locator(".stage .controls")).to_be_visible()

    @property
    def options(self):
        return self.page.locator(".stage .option")

    def worths(self):
        return list(map(as_number, self.options.locator(".worth").all_inner_texts()))

    def final_score(self):
        self.sees("This game is over")
        expect(self.page.locator(".callout.bad")).to_have_count(0)
        return as_number(self.score.inner_text())


def as_number(text):
    return float(text.replace("−", "-").replace(",", ""))

"""Keeps the page in front in a phone's browser, and knows where on the screen it is. Every call blocks."""

import time
from dataclasses import dataclass

from usersim.phone.android.driver import Driver
from usersim.phone.geometry import Rectangle, middle
from usersim.phone.web.marks import Placement, locate
from usersim.phone.web.site import Site
from usersim.spec.screen import Screen

_CHROME = "com.android.chrome"
# Chrome's first-run screens and promotions, by the ids of the buttons that decline or only acknowledge them.
_DISMISSALS = (
    "signin_fre_dismiss_button", "negative_button", "skip_button", "no_button", "ack_button", "more_button",
)  # fmt: skip
_TERMS = "terms_accept"
PATIENCE = 3.0
"""Seconds for the page to answer. Nothing waits so long unless something is wrong."""
ROUNDS = 10
_FRESH = 2.0
"""Seconds after which a look is too old to touch by: a dialog of the phone's own may have come up."""


@dataclass(frozen=True, slots=True)
class TabView:
    picture: bytes
    placement: Placement
    rectangles: list[Rectangle]
    """Of the elements, as the page drew them."""
    time: float


class Tab:
    sight: TabView

    def __init__(self, driver: Driver) -> None:
        self.driver, self.site = driver, Site()
        self.strayed = False
        """Another app was found in front, and the page was brought back."""
        self._browser = ""
        self._closed = False

    def show(self, screen: Screen) -> None:
        self.site.show(screen)
        if self._browser:
            self.look()
        else:
            self._recover()

    def look(self) -> None:
        self.site.forget("moved")
        if not self._seen():
            self._recover()

    def make_sure(self) -> None:
        """Comes before each touch, which must land on the page and nowhere else."""
        if self.driver.foreground() != self._browser:
            self._recover()
        elif self.site.heard("moved", 0) or time.monotonic() - self.sight.time > _FRESH:
            self.look()
        self.site.forget("touched", "typed", "entered")

    def close(self) -> None:
        self._closed = True
        self.site.close()
        self.driver.unreverse(self.site.port)

    def _seen(self) -> bool:
        """Whether a screenshot shows the whole of the current frame, which may lag behind the page's word."""
        if drawn := self.site.heard("drawn", PATIENCE):
            for _ in range(3):
                picture = self.driver.screenshot()
                if placement := locate(picture, self.site.serial):
                    self.sight = TabView(picture, placement, drawn.rectangles, time.monotonic())
                    return True
        return False

    def _recover(self) -> None:
        driver = self.driver
        away = bool(self._browser) and driver.foreground() != self._browser
        self.strayed |= away
        reopen = away or not self._browser
        for number in range(ROUNDS):
            if self._closed:  # a cancelled step's thread lives on, and must leave the phone alone
                raise driver.fault("the episode is over")
            if reopen:
                self._open()
            elif driver.keyboard_shown():
                driver.key("back")
            elif not self._dismiss() and (number == 0 or number % 3 == 2):
                # A slow browser gets a few rounds to load the page before it is asked again.
                driver.shell("cmd", "statusbar", "collapse", check=False)
                self._open()
            reopen = False
            if self._seen():
                self._browser = driver.foreground()
                return
        cause = "is covered" if self.site.heard("drawn", 0) else "does not load"
        raise driver.fault(
            f"the apps' page {cause} in the phone's browser (in front: {driver.foreground() or 'nothing'}). "
            "Unlock the phone, open its browser once by hand and answer whatever it asks"
        )

    def _open(self) -> None:
        driver, port = self.driver, self.site.port
        driver.reverse(port, port)
        driver.key("wakeup")
        # Naming the browser avoids the "Open with" sheet, and an application id makes it reuse our tab.
        has_chrome = "package:" in driver.shell("pm", "path", _CHROME, check=False)
        said = driver.shell(
            "am", "start", "-a", "android.intent.action.VIEW",
            "-d", f"http://127.0.0.1:{port}{self.site.new_path()}",
            "--es", "com.android.browser.application_id", "usersim", *(["-p", _CHROME] if has_chrome else []),
            check=False,
        )  # fmt: skip
        if "unable to resolve Intent" in said:
            raise driver.fault("it has no browser. Install Chrome, or use a system image with Google APIs")

    def _dismiss(self) -> bool:
        """Taps away one screen of the browser's own. Terms are accepted for nobody on their own phone."""
        nodes = self.driver.tree()
        if self.driver.wait_out_hang(nodes):
            self.driver.look()  # a fault, if it comes back
            return True
        buttons = {node.resource_id: node for node in nodes or ()}
        for name in (*_DISMISSALS, *([_TERMS] if self.driver.is_emulator else [])):
            if button := buttons.get(f"{_CHROME}:id/{name}"):
                self.driver.tap(*middle(button.bounds))
                return True
        return False

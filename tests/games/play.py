"""Finishes three puzzles in a row in other games, by clicking only where Clockslide's marks say.

Usage: play.py BIN_FOLDER SHOTS_FOLDER [GAME...], on an empty X display with a window manager. The last picture of each
puzzle goes into SHOTS_FOLDER, since only our own two games say that they are won.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageGrab, PngImagePlugin

YELLOW = (0xFF, 0xC8, 0x57)
GAME_ROOM = (1250, 850)  # The small window stands to the right of this.


@dataclass
class Game:
    command: list[str]
    title: str
    deal_keys: str
    counts_wins: bool = False
    is_clock: bool = False
    taquin_theme: str = ""
    blank_first: bool = False
    knows_pictures: bool = False


def games(bin_folder: Path, home: Path) -> dict[str, Game]:
    browser = ["chromium", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
               "--disable-component-update", "--disable-sync", f"--user-data-dir={home / 'browser'}",
               "--window-size=700,640", f"--app={Path(__file__).resolve().with_name('page.html').as_uri()}"]
    seed = os.environ.get("SEED", "1")
    return {
        "fifteen": Game(["/usr/games/sgt-fifteen"], "^Fifteen", "n"),
        "taquin": Game(["/usr/games/gnome-taquin", "--fifteen"], "Taquin", "ctrl+n alt+s", taquin_theme="numbers"),
        "picture": Game(["/usr/games/gnome-taquin", "--fifteen"], "Taquin", "ctrl+n alt+s", taquin_theme="cats",
                        knows_pictures=True),
        "unaided": Game(["/usr/games/gnome-taquin", "--fifteen"], "Taquin", "ctrl+n alt+s", taquin_theme="cats"),
        "page": Game(browser + ["--no-sandbox"] * (os.geteuid() == 0), "^won", "n", True, blank_first=True),
        "clock": Game([str(bin_folder / "clock-game"), seed], "^won", "n", True, is_clock=True),
    }


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, timeout=60).stdout.strip()


def press(*keys: str, pause: float = 0.3) -> None:
    for key in keys:
        xdotool("key", key)
        time.sleep(pause)


def window_named(title: str) -> str:
    for _ in range(60):  # The search's own waiting ends at an error, if a window closes meanwhile.
        if found := xdotool("search", "--onlyvisible", "--name", title).split():
            return found[-1]
        time.sleep(1)
    raise TimeoutError(f"No window is named {title}")


def mostly_yellow(yellow: np.ndarray, width: int, height: int, share: float) -> np.ndarray:
    """The middles of all boxes of this size that are yellow to more than that share."""
    sums = np.pad(yellow.cumsum(0, np.int32).cumsum(1, np.int32), ((1, 0), (1, 0)))
    filled = sums[height:, width:] - sums[:-height, width:] - sums[height:, :-width] + sums[:-height, :-width]
    return np.argwhere(filled > share * width * height)[:, ::-1] + (width / 2, height / 2)


def next_mark(is_clock: bool) -> tuple[int, int] | None:
    """The middle of the yellow ring or, on a clock, where the yellow badge points."""
    red, green, blue = map(np.asarray, ImageGrab.grab((0, 0, *GAME_ROOM), xdisplay="").split())
    yellow = (red == YELLOW[0]) & (green == YELLOW[1]) & (blue == YELLOW[2])
    # The dashes of the frame are neither as long as the ring's sides nor as thick as a badge.
    found = mostly_yellow(yellow, 14, 14, 0.62) if is_clock else mostly_yellow(yellow, 20, 1, 0.99)
    if len(found) == 0:
        return None
    found = found[np.linalg.norm(found - found[0], axis=1) < (50 if is_clock else np.inf)]
    middle = (found.min(axis=0) + found.max(axis=0)) / 2
    if is_clock:
        points = np.argwhere(yellow)[:, ::-1]
        points = points[np.linalg.norm(points - middle, axis=1) < 60]
        tip = points[np.linalg.norm(points - middle, axis=1).argmax()]
        middle = tip + (tip - middle) * 1.1
    return int(middle[0]), int(middle[1])


def await_mark(is_clock: bool, seconds: float, unlike: tuple[int, int] | None) -> tuple[int, int] | None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        mark = next_mark(is_clock)
        if mark and mark != unlike and mark == next_mark(is_clock):
            return mark
    return None


def prepare(game: Game, home: Path) -> None:
    settings = home / "config/clockslide/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(f"[window]\nlanguage=en\nsound=false\n[sliding]\ntables=false\nfollowsBy={3 * game.blank_first}\n")
    keyfile = home / "config/glib-2.0/settings/keyfile"
    keyfile.parent.mkdir(parents=True)
    keyfile.write_text(f"[org/gnome/taquin]\ntheme='{game.taquin_theme}'\nsound=false\n")
    album = home / "data/clockslide/pictures"
    album.mkdir(parents=True)
    for path in Path("/usr/share/gnome-taquin/themes/cats").glob("*.jpg") if game.knows_pictures else []:
        name = PngImagePlugin.PngInfo()
        name.add_text("ClockslideName", path.stem)
        file = hashlib.sha1(path.stem.encode()).hexdigest()[:16] + ".png"
        Image.open(path).resize((256, 256), Image.LANCZOS).save(album / file, pnginfo=name)


def begin_watching(game: Game, shots: Path, name: str) -> None:
    """All that the player does in Clockslide: from the screen, guide me, perhaps the target, and show the moves."""
    xdotool("windowactivate", "--sync", window_named("^Clockslide$"))
    press("ctrl+g", pause=2)
    press("Return", pause=6)
    ImageGrab.grab(xdisplay="").save(shots / f"{name}-read.png")
    press("ctrl+m" if game.is_clock else "Return", pause=2)
    if game.blank_first:
        press("Tab", "Tab", "space", "Down", "Down", "Return", "Escape")
    window = window_named("^Clockslide$")
    size = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
    xdotool("mousemove", "--window", window, int(size["WIDTH"]) // 2, int(size["HEIGHT"]) - 42, "click", 1)


def processor_share(pid: int, seconds: float = 10) -> float:
    def used() -> float:
        return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def play(game: Game, window: str, pid: int, shots: Path, name: str) -> bool:
    for puzzle in range(1, 4):
        clicks = 0
        mark = await_mark(game.is_clock, 20, None)
        if mark and puzzle == 1:
            time.sleep(3)
            ImageGrab.grab(xdisplay="").save(shots / f"{name}-marks.png")
            print(f"{name}: watching a still game takes {processor_share(pid):.1%} of a core", flush=True)
        while mark and clicks < 400:
            xdotool("mousemove", *mark, "click", 1, "mousemove", 5, 5)
            clicks += 1
            mark = await_mark(game.is_clock, 6, mark)
        ImageGrab.grab(xdisplay="").save(shots / f"{name}-{puzzle}.png")
        title = xdotool("getwindowname", window)
        print(f"{name}: puzzle {puzzle}, {clicks} clicks, “{title}”", flush=True)
        if clicks == 0 or (game.counts_wins and title != f"won {puzzle}"):
            return False
        press(*game.deal_keys.split(), pause=1)
    return True


def run(name: str, bin_folder: Path, shots: Path) -> bool:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        game = games(bin_folder, home)[name]
        prepare(game, home)
        environment = os.environ | {"XDG_CONFIG_HOME": str(home / "config"), "XDG_DATA_HOME": str(home / "data"),
                                    "GSETTINGS_BACKEND": "keyfile", "NO_AT_BRIDGE": "1"}
        programs = [subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
                    for command in (game.command, [str(bin_folder / "clockslide")])]
        try:
            window = window_named(game.title)
            time.sleep(2)
            xdotool("windowmove", window, 80, 80)
            begin_watching(game, shots, name)
            return play(game, window, programs[1].pid, shots, name)
        finally:
            for program in programs:
                program.terminate()
                program.wait()


def main() -> int:
    bin_folder, shots = Path(sys.argv[1]), Path(sys.argv[2])
    shots.mkdir(parents=True, exist_ok=True)
    failed = [name for name in sys.argv[3:] or games(bin_folder, shots) if not run(name, bin_folder, shots)]
    print("Not finished:", ", ".join(failed) or "none")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

"""`twotenjack play`, with SDL's dummy screen taken first for none, and then for a real one."""

import os
import signal
from pathlib import Path

import pytest

from sim.window.window import Window, pygame
from twotenjack.paths import game_folder
from twotenjack.simulate import play, workbench
from twotenjack.simulate.savefile import default_save


@pytest.fixture(autouse=True)
def dummy_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


@pytest.fixture
def play_keys(command, counter, monkeypatch):
    """Open the window on the counter, type some keys, and close it."""

    def quit_():
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    def session(keys, *options, close=quit_, pause=0):
        class Visited(Window):
            def run(self, each_frame):
                self.window.size = self.window.minimum_size  # the quickest to paint
                for key in keys:
                    for kind in (pygame.KEYDOWN, pygame.KEYUP):
                        pygame.event.post(pygame.event.Event(kind, key=key, mod=0))
                    self.step(pause)
                close()
                super().run(each_frame)

        monkeypatch.setattr(play, "has_screen", lambda: True)
        monkeypatch.setattr(workbench, "Window", Visited)
        return command("play", "--drive", counter, *options)

    return session


def test_with_no_screen_it_plays_one_match_and_keeps_no_save(command, tmp_path):
    status, out, err = command("play", "--seed", "1", "--save", "s")
    assert status == 0 and "no screen" in err
    assert out.count("deal 1 ") == out.count("match over ") == 1
    assert os.listdir(tmp_path) == os.listdir(os.environ["TWOTENJACK_DATA"]) == []


def test_a_demonstration_that_crashes_exits_1(command, make_drive):
    assert command("play", "--drive", make_drive("1 / 0"))[0] == 1


def test_another_drive_has_a_save_of_its_own_in_the_data_folder(play_keys, make_drive, counter):
    data = Path(os.environ["TWOTENJACK_DATA"])
    (data / "save.nvm").write_bytes(b"the match")
    assert play_keys([pygame.K_ESCAPE])[0] == 0
    assert play_keys([], "--drive", f"{counter}/../{counter.name}/")[1].startswith("start 2 ")
    twin = make_drive((counter / "code.py").read_text())
    assert play_keys([], "--drive", twin)[1].startswith("start 1 ")
    assert (data / "save.nvm").read_bytes() == b"the match"
    assert default_save(game_folder()) == default_save() == data / "save.nvm"


def test_the_window_is_a_laptop_on_the_cable(play_keys, make_drive):
    drive = make_drive("import supervisor\nprint(supervisor.runtime.usb_connected)")
    assert play_keys([], "--drive", drive)[:2] == (0, "True\n")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_closes_the_window_and_loses_nothing(play_keys, tmp_path, number):
    def close():
        signal.raise_signal(number)

    assert play_keys([pygame.K_ESCAPE], "--save", "s", close=close)[0] == 0
    assert (tmp_path / "s").read_bytes()[:4] == b"TTJ\1"


def test_closing_the_window_in_a_deal_loses_nothing_of_the_game(play_keys, command):
    options = ("--drive", game_folder(), "--seed", "1")
    play_keys([pygame.K_x] * 9, *options, "--save", "s", pause=5000)
    unbroken = command("run", "-", *options, stdin="A wait:5000 " * 9 + "START")[1]
    resumed = command("run", "-", "--save", "s", stdin="A wait:5000 START")[1]
    assert resumed == unbroken and resumed.startswith("record ")


def test_a_save_that_fails_does_not_stop_the_game_but_is_reported(play_keys, monkeypatch):
    def refuse(*_paths):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(os, "replace", refuse)
    status, out, err = play_keys([pygame.K_ESCAPE, pygame.K_x])
    assert out.endswith("key 2\nnot saved\nkey 1\n")
    assert status == 2 and "cannot write the save" in err


@pytest.mark.parametrize(("last", "status"), [("print('saved')", 0), ("1 / 0", 1)])
def test_closing_shows_the_programs_last_words_and_a_traceback_only_for_a_fault(
    play_keys, make_drive, last, status
):
    drive = make_drive(f"import time\ntry: time.sleep(999)\nfinally: {last}")
    result, out, _ = play_keys([], "--drive", drive, "--large")
    assert result == status and ("ZeroDivisionError" in out if status else out == "saved\n")

"""A laptop on the cable: it reads, stalls, types Ctrl-C and writes to the drive."""

import pytest

from sim.errors import SimulatorError, WriteFailed

GUARDED = """
import time
try:
    while True: time.sleep(1)
except Exception:
    print("an Exception")
except BaseException as error:
    print(type(error).__name__)
    raise
"""


@pytest.mark.parametrize("usb", [False, True])
def test_the_program_knows_whether_a_laptop_is_there(switch_on, usb):
    code = """
    import usb_cdc
    from supervisor import runtime
    print(runtime.usb_connected, runtime.serial_connected, usb_cdc.console.connected)
    """
    assert switch_on(code, usb=usb).console.split() == [str(usb)] * 3


def test_the_usb_words_need_a_laptop_and_play_nothing_without_one(boot):
    badge = boot()
    with pytest.raises(SimulatorError, match="usb=True"):
        badge.run("A usb:stall")
    assert badge.globals["presses"] == []


def test_a_typed_line_reaches_input_stdin_and_the_port(either_board):
    code = """
    import board, supervisor, sys, time, usb_cdc
    board.DISPLAY.auto_refresh = False
    print(repr(input("name? ")), repr(input()), repr(sys.stdin.readline()))
    while not supervisor.runtime.serial_bytes_available:
        time.sleep(0.01)
    port = usb_cdc.console
    port.timeout = 0.01
    print(port.in_waiting, sys.stdin.read(1), port.read(1), port.readline(), port.read(1))
    """
    badge = either_board(code, usb=True, boot_ms=0)
    badge.run('type:"Ada #1: Byron" TYPE: type:x')
    badge.type_line("abc")
    assert "name? Ada #1: Byron\n\n'Ada #1: Byron' '' 'x\\n'\n" in badge.console
    assert "4 a b'b' b'c\\r' b''\n" in badge.console


def test_256_bytes_fit_and_then_print_waits_until_the_laptop_reads(boot):
    on_press = "print('x' * 126); seen.append(usb_cdc.console.out_waiting)"
    badge = boot("import usb_cdc; seen = []", on_press, usb=True)
    badge.run("A usb:stall A A A wait:86400000")
    assert badge.globals["seen"] == [0, 128, 256]
    badge.run("usb:read")
    assert badge.globals["seen"] == [0, 128, 256, 0]


@pytest.mark.parametrize("timeout", [0, 0.1])
def test_a_write_with_a_timeout_takes_what_fits(boot, timeout):
    setup = f"from usb_cdc import console; console.write_timeout = {timeout}"
    badge = boot(setup, "taken = console.write(b'x' * 300)", usb=True)
    badge.run("usb:stall A")
    assert (badge.globals["taken"], badge.console) == (256, "x" * 256)


def test_ctrl_c_interrupts_a_sleep_and_is_no_failure(switch_on):
    badge = switch_on(GUARDED, usb=True)
    badge.run("usb:ctrl-c usb:ctrl-c")
    assert badge.console.startswith("KeyboardInterrupt\nTraceback")
    assert not badge.running and not badge.failed


def test_an_error_while_leaving_is_still_a_failure(switch_on):
    badge = switch_on("import time\ntry: time.sleep(99)\nfinally: 1 / 0", usb=True)
    badge.interrupt()
    assert badge.failed


def test_ctrl_c_waits_for_a_blocked_print(boot):
    badge = boot(on_press="print('x' * 300)", usb=True)
    badge.run("usb:stall A usb:ctrl-c")
    assert badge.running
    badge.run("usb:read")
    assert not badge.running


def test_a_laptops_write_raises_no_exception_and_starts_the_new_program(switch_on):
    badge = switch_on(GUARDED)
    (badge._runtime.drive.folder / "code.py").write_text("print('new')")
    badge.reload()
    badge.reload()  # a program that has ended starts again too
    assert (badge.console, badge.failed) == ("ReloadException\nnew\nnew\n", False)


def test_a_reload_returns_at_the_next_programs_first_frame(boot):
    badge = boot("print(supervisor.runtime.run_reason)")
    badge.reload()
    assert badge.console.replace("supervisor.RunReason.", "").split() == ["STARTUP", "AUTO_RELOAD"]
    assert badge.refreshes == 2 and badge.now < 500


def test_a_program_can_turn_reloading_off(boot):
    badge = boot("supervisor.runtime.autoreload = False; print('start')")
    badge.reload()
    badge.wait(1000)
    assert badge.console == "start\n"


@pytest.mark.parametrize("caught", ["OSError", "RuntimeError"])
def test_a_write_that_is_not_kept_raises_and_leaves_the_nvm(boot, caught):
    kept = []

    def on_save(data):
        if data[0] == 1:
            raise WriteFailed("the disk is full")
        kept.append(data[0])

    on_press = f"""
    try: microcontroller.nvm[0] = len(presses)
    except {caught}: print("failed", microcontroller.nvm[0])
    """
    badge = boot(on_press=on_press, on_save=on_save)
    badge.tap("A", "A")
    assert (badge.console, kept, badge.nvm_writes) == ("failed 255\n", [2], 1)

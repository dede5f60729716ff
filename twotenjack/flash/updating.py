"""The code.py that stands in while a drive's files change, so that half a game never runs."""

from twotenjack.flash.manifest import digest

# A stopped install is known by these exact bytes. To change them, add their digest to this list.
_EARLIER = ("26f4bd0d6ec518df", "bdce4b33889549bd")

UPDATING = b'''\
"""Two-Ten-Jack is updating. If this stays, run `twotenjack flash` again."""

import time

import board
import displayio

# The words are drawn here, as the Japanese and Russian builds of CircuitPython have no font.
HEADING = """
#  #         #       #  #
#  #         #       #
#  # ###   ###  ##  ### # ###   ###
#  # #  # #  #    #  #  # #  # #  #
#  # #  # #  #  ###  #  # #  # #  #
#  # #  # #  # #  #  #  # #  # #  #
 ##  ###   ###  ###   # # #  #  ###
     #                            #
     #                          ##
"""
ADVICE = """
###  ##     #  #    #               #
 #  #       #  #                    #
 #  ###    ### ###  #  ###     ### ###  ##  #  #  ###       # # #  # ###
 #  #       #  #  # # #       #     #     # #  # #          ##  #  # #  #
 #  #       #  #  # #  ##      ##   #   ### #  #  ##        #   #  # #  #
 #  #       #  #  # #    #       #  #  #  # #  #    #       #   #  # #  #
### #        # #  # # ###     ###    #  ###  ### ###   #    #    ### #  #
                                               #      #
                                             ##



  #              #             #          #        ## #            #
  #              #                        #       #   #            #
 ### #   #  ##  ###  ##  ###   #  ##   ## #  #    ### #   ##   ### ###
  #  # # # #  #  #  #  # #  #  #    # #   # #     #   #     # #    #  #
  #  # # # #  #  #  #### #  #  #  ### #   ##      #   #   ###  ##  #  #
  #  # # # #  #  #  #    #  #  # #  # #   # #     #   #  #  #    # #  #
   #  # #   ##    #  ### #  #  #  ###  ## #  #    #    #  ### ###  #  #
                               #
                              #



                                        #

                          ##   ###  ##  # ###
                            # #  #    # # #  #
                          ### #  #  ### # #  #
                         #  # #  # #  # # #  #
                          ###  ###  ### # #  # #
                                 #
                               ##
"""

# A restart keeps the display as the last program left it: dark, turned, asleep or released.
try:
    display = board.DISPLAY
    display.rotation = 0
    display.brightness = 1
    fit = (display.width, display.height) == (160, 128)
except (AttributeError, RuntimeError):
    fit = False
if not fit:
    import busdisplay
    import busio
    import fourwire

    displayio.release_displays()
    spi = busio.SPI(board.TFT_SCK, board.TFT_MOSI)
    bus = fourwire.FourWire(
        spi, command=board.TFT_DC, chip_select=board.TFT_CS, reset=board.TFT_RST
    )
    time.sleep(0.15)
    display = busdisplay.BusDisplay(bus, b"", width=160, height=128, backlight_pin=board.TFT_LITE)
display.auto_refresh = False
display.bus.send(0x11, b"")  # wake
time.sleep(0.01)
display.bus.send(0x36, b"\\xa0")  # landscape
display.bus.send(0x3A, b"\\x05")  # 16-bit colour
display.bus.send(0x29, b"")  # on

ink = displayio.Palette(2)
ink[1] = 0xFFFFFF
page = displayio.Group()
for drawing, scale, top in ((HEADING, 3, 18), (ADVICE, 1, 72)):
    rows = drawing.encode().split(b"\\n")
    bitmap = displayio.Bitmap(max(map(len, rows)), len(rows), 2)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            bitmap[x, y] = int(mark == ord("#"))
    words = displayio.Group(scale=scale, x=80 - scale * bitmap.width // 2, y=top)
    words.append(displayio.TileGrid(bitmap, pixel_shader=ink))
    page.append(words)
display.root_group = page
display.refresh()
# Last, since a console that nobody reads would stop the program here.
print("Two-Ten-Jack is updating. If this stays, run twotenjack flash again.")
while True:
    time.sleep(1)
'''


def is_updating(data: bytes) -> bool:
    return data == UPDATING or digest(data) in _EARLIER

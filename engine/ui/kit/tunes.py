"""The tunes of borrowed screens, written as in engine/device/sound.py."""

SOLVED = bytes((76, 8, 79, 8, 84, 8, 91, 20))
DEAL_WON = bytes((79, 8, 83, 8, 86, 8, 83, 8, 91, 24))
DEAL_LOST = bytes((71, 12, 69, 12, 64, 28))
MATCH_WON = bytes((74, 10, 78, 10, 81, 10, 86, 20, 83, 10, 85, 10, 86, 10, 90, 36))
MATCH_LOST = bytes((72, 18, 68, 18, 70, 12, 67, 12, 65, 18, 60, 40))
MEDAL = bytes((77, 8, 81, 8, 84, 8, 89, 22, 79, 8, 83, 8, 86, 8, 91, 22, 88, 10, 91, 10, 96, 44))

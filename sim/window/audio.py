"""Plays the badge's sounds on the laptop, if it can play any."""

import numpy as np
import pygame
from numpy.typing import NDArray

from sim.board import Board
from sim.chips.speaker import Recording, Sound

RATE = 44100
# The firmware makes a sound as it plays, so a recording goes to the laptop in pieces. Silence
# before the first lets a later piece be a little late without a gap.
PIECE_MS, LEAD_MS = 60, 40


class Audio:
    def __init__(self, badge: Board) -> None:
        self._badge = badge
        self._heard = 0
        self._sent_ms = self._due_ms = 0  # of the last recording
        self._channel: pygame.mixer.Channel | None = None
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
            self._channel.stop()  # an earlier badge's sound may loop
        except (pygame.error, NotImplementedError):
            pass  # there is no sound device

    def update(self) -> None:
        badge, channel = self._badge, self._channel
        if not channel or not badge.sounds:
            return
        sound, new = badge.sounds[-1], len(badge.sounds) > self._heard
        if new:
            self._heard, self._sent_ms = len(badge.sounds), 0
            self._due_ms = badge.now - sound.at
            channel.stop()
        if isinstance(sound, Recording):
            self._send_piece(channel, sound)
        else:
            self._follow_tune(channel, sound, new)

    def _follow_tune(self, channel: pygame.mixer.Channel, sound: Sound, new: bool) -> None:
        badge = self._badge
        unfinished = sound.loop or badge.now < sound.at + sound.ms
        if new and sound.ms and (sound.amplified or badge.amplifier_on):
            channel.play(_playable(sound.samples(RATE)), loops=-1 if sound.loop else 0)
        elif unfinished and not (badge.playing and badge.amplifier_on):
            channel.stop()

    def _send_piece(self, channel: pygame.mixer.Channel, sound: Recording) -> None:
        badge, start = self._badge, self._sent_ms
        if badge.playing:
            self._due_ms = badge.now - sound.at + PIECE_MS
        end = self._due_ms if sound.loop else min(self._due_ms, sound.ms)
        if end - start < (PIECE_MS if badge.playing else 1) or channel.get_queue():
            return
        self._sent_ms = end
        if badge.amplifier_on if badge.playing else sound.amplified:
            lead = np.zeros(0 if start else RATE * LEAD_MS // 1000, np.int16)
            channel.queue(_playable(np.concatenate([lead, sound.samples(RATE, start, end)])))


def _playable(samples: NDArray[np.int16]) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=samples.tobytes())

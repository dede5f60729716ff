"""Plays the badge's sounds on the laptop, if it can play any."""

import pygame

from sim.board import Board

RATE = 44100


class Audio:
    def __init__(self, badge: Board) -> None:
        self._badge = badge
        self._heard = 0
        self._channel: pygame.mixer.Channel | None = None
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except (pygame.error, NotImplementedError):
            pass  # there is no sound device

    def update(self) -> None:
        badge = self._badge
        if not self._channel or not badge.sounds:
            return
        sound = badge.sounds[-1]
        if len(badge.sounds) > self._heard:
            self._heard = len(badge.sounds)
            if sound.ms and (sound.amplified or badge.amplifier_on):
                self._channel.play(pygame.mixer.Sound(buffer=sound.samples(RATE).tobytes()))
        elif badge.now < sound.at + sound.ms and not (badge.playing and badge.amplifier_on):
            self._channel.stop()

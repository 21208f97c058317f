"""The baseline: the default game with no threads, settings, events or checks."""

import random
import time
from collections import deque

GAMES = 10_000


def plain_game(seed):
    chance = random.Random(seed)
    ranks = list(range(13)) * 4
    chance.shuffle(ranks)
    hands, stacks = (deque(ranks[::2]), deque(ranks[1::2])), ([], [])
    seat = seed % 2
    while True:
        other = 1 - seat
        stacks[seat].append(hands[seat].popleft())
        if stacks[other] and stacks[other][-1] == stacks[seat][-1]:
            delays = chance.uniform(300, 700), chance.uniform(300, 700)
            if min(delays) <= 600:
                hands[delays[1] < delays[0]].extend(stacks[0] + stacks[1])
                stacks = ([], [])
        if not hands[seat]:
            return other
        seat = other


def plain_rate():
    """In games a second."""
    started = time.perf_counter()
    for seed in range(GAMES):
        plain_game(seed)
    return GAMES / (time.perf_counter() - started)

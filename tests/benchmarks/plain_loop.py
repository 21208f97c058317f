"""The yardstick for --ideal: the default game with no settings, events or checks."""

import random
import time
from collections import deque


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


def plain_rate(games):
    started = time.perf_counter()
    for seed in range(games):
        plain_game(seed)
    return games / (time.perf_counter() - started)

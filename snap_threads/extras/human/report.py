"""What a human is told of their own calls, after a game."""

from statistics import median

from snap_threads.extras.human.own_range import FEWEST_CALLS, GUESS_MS, Calls
from snap_threads.views import text


def print_calls(calls: Calls, won: int) -> None:
    right = len(calls.on_a_match_ms)
    on_a_match = f"{right:,} on a match ({won:,} won, {right - won:,} late)"
    counts = [on_a_match, f"{calls.wrong:,} wrong"]
    if calls.while_sitting_out:
        counts.append(f"{calls.while_sitting_out:,} while sitting out")
    print(f"\nYour calls: {text.listed(counts)}.")

    if guesses := right - len(calls.times_ms):
        left_out = text.count(guesses, "call")
        print(f"Left out as guesses: {left_out} under {GUESS_MS} ms.")
    if calls.times_ms:
        fastest, middle = min(calls.times_ms), median(calls.times_ms)
        print(f"Your times: fastest {fastest:.0f} ms, median {middle:.0f} ms.")

    if own_range := calls.own_range():
        print(f"Your range: {text.label(own_range)}.")
    elif calls.mostly_wrong:
        print("With more wrong calls than right ones, your range cannot be told.")
    else:
        print(f"That is too few calls to tell your range, which takes {FEWEST_CALLS}.")

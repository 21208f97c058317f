"""Many games at once.

`runner` plays a `plan`: `hand_out` gives `workers` one `task` at a time, each game of a
task makes an `outcome`, and `results` adds those up.
"""

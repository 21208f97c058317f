"""Many games at once. `library` and the command both start at `runner`.

That plays a `plan`: `hand_out` gives `workers` one `task` at a time, each game of a
task makes an `outcome`, and `results` adds those up. `sizing` says how many workers
and tables to use.
"""

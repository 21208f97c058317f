"""Many games at once. `library` and the command both start at `runner`.

A `plan` says what to play. `hand_out` splits it into tasks, and gives each of the
`workers` one `task` at a time. Each game makes an `outcome`, which `results` adds up.

The workers may be `processes`, each of them a `child`, or a Dask `cluster`. On this
machine, `cores` says how many there are, and may pin a task to one core.
"""

"""Many games at once. `library` and the command both start at `runner`.

A `plan` says what to play. `hand_out` splits it into tasks, and gives each of the
`workers` one `task` at a time. Each game makes an `outcome`, which `results` adds up.

`reports` shows the results.
"""

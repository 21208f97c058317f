"""What plays a batch's tasks: this process, child processes or a Dask cluster.

`kinds` says what the three have in common. On this machine, `cores` says how many
workers there are, and may pin a task to one core.
"""

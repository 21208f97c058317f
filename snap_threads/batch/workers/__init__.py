"""Where tasks are played: in this process, in child processes, or on a Dask cluster."""

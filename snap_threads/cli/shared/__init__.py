"""Only what at least two of `game`, `batches` and `live` use."""

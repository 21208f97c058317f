"""The rules of Snap. No threads, clock or I/O."""

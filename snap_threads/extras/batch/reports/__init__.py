"""Batches and sweeps, as reports, CSV rows and charts."""

"""From events and results to words, tables, files and charts."""

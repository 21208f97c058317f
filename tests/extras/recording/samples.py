"""Users have files like these. Never change them: every release must read them."""

from pathlib import Path

FORMAT_1 = Path(__file__).with_name("format-1.jsonl")
FORMAT_2 = Path(__file__).with_name("format-2.jsonl")
LINES = FORMAT_1.read_text().splitlines(keepends=True)

"""Ties between characters, the web that shows them, and the hooks that a GM can pull."""

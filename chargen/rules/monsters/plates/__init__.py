"""A creature’s picture, composed from parts in the manner of a wood engraving."""

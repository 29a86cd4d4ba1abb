"""Non-player characters, factions and places."""

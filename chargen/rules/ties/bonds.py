"""The kinds of tie, and what someone in a story can be to a character."""

BONDS = {
    "friends": "Friends",
    "love": "Love",
    "debt": "A debt",
    "rivals": "Rivals",
    "secret": "A secret",
    "kin": "Family",
    "past": "A shared past",
}
# In the order in which they keep their place in a crowded web.
STANDINGS = {
    "lover": "Lover",
    "enemy": "Enemy",
    "obstacle": "Stood in the way",
    "rescuer": "Rescuer",
    "rival": "Rival",
    "kin": "Kin",
    "ward": "Ward",
    "friend": "Friend",
}
# Those who are drawn with the sign of a bond.
SIGNS = {"lover": "love", "rival": "rivals", "ward": "kin", "friend": "friends"}

import secrets

from django.db import models

NAME_LENGTH = 60
# No vowels, so that a code spells nothing, and no letters that look alike from a sofa.
CODE_LETTERS = "BCDFGHJKLMNPRSTWXZ"
CODE_LENGTH = 6


def new_id() -> str:
    return secrets.token_hex(6)


def new_key() -> str:
    return secrets.token_hex(16)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Campaign(models.Model):
    id = models.SlugField(primary_key=True, default=new_id)
    name = models.CharField(max_length=80)
    created = models.DateTimeField(auto_now_add=True)
    invite = models.CharField(max_length=32, unique=True, default=new_key)
    code = models.CharField(max_length=6, unique=True, default=new_code)
    screen_key = models.CharField(max_length=32, unique=True, default=new_key)
    door_open = models.BooleanField(default=True)
    invite_on_screen = models.BooleanField(default=True)
    practice = models.BooleanField(default=False)
    mature = models.BooleanField(default=False)
    skipped = models.JSONField(default=list)
    nation_locked = models.BooleanField(default=False)
    zone = models.CharField(
        max_length=64, default="", help_text="The time zone at the table, once it is known"
    )

    def __str__(self) -> str:
        return self.name


class Player(models.Model):
    """A seat in a campaign. Rows outlive removal, since stories and ledgers name them."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="players")
    name = models.CharField(max_length=NAME_LENGTH)
    key = models.CharField(max_length=32, unique=True, default=new_key)
    is_gm = models.BooleanField(default=False)
    is_bot = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class Admission(models.Model):
    """A browser's claim to a seat. It counts once granted; until then it is a question for the GM."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="admissions")
    browser = models.CharField(max_length=64, db_index=True, help_text="A hash of the browser's cookie")
    granted = models.BooleanField(default=True)
    set_aside = models.BooleanField(default=False, help_text="The browser has switched to another seat")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["player", "browser"], name="one_admission_a_browser")]

    def __str__(self) -> str:
        return f"A browser of {self.player}"

    @property
    def word(self) -> str:
        """Shown to the asker and to the GM, who can then tell a friend from someone using the name."""
        return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in bytes.fromhex(self.browser[:6]))

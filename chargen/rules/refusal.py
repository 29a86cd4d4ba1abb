class Refusal(Exception):
    """Something the rules, or the person's rights, do not allow.

    Its text is one whole sentence for that person. `field` names the input it should stand beside.
    """

    def __init__(self, sentence: str, field: str = "") -> None:
        super().__init__(sentence)
        self.field = field


class Question(Refusal):
    """A refusal only until the person agrees, by sending the same again with this token."""

    def __init__(self, sentence: str, token: str) -> None:
        super().__init__(sentence)
        self.token = token

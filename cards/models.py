from django.db import models

from chargen.models.campaign import Admission


class Presence(models.Model):
    """An open socket. Its worker keeps renewing it, so the rows of a worker that crashed run out."""

    channel = models.CharField(primary_key=True, max_length=120)
    admission = models.ForeignKey(Admission, models.CASCADE, related_name="presences")
    worker = models.CharField(max_length=32, db_index=True)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.channel

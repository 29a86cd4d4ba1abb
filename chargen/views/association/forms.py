"""Fields that the association's forms share."""

from typing import Any

from django import forms
from django.http import HttpRequest

from chargen.models.campaign import Campaign
from chargen.models.ledger import STORY_DATE_LENGTH
from chargen.rules.refusal import Refusal
from chargen.services.calendar.clock import story_date
from chargen.services.days import today
from chargen.views.fields import Line, posted

DATES = {
    "date": forms.DateField(
        required=False, error_messages={"invalid": "The date must be a real day, such as 2026-03-14."}
    ),
    "story_date": Line("The date in the story", STORY_DATE_LENGTH, required=False),
}


def usual_dates(campaign: Campaign) -> dict[str, Any]:
    """What a new entry starts with: today, and the story's date: the calendar's, or else as last written."""
    if campaign.interludes.exists():
        return {"today": today(campaign), "story_date": story_date(campaign)}
    latest = campaign.entries.exclude(story_date="").values_list("story_date", flat=True).last()
    return {"today": today(campaign), "story_date": latest or ""}


def posted_among(request: HttpRequest, /, **fields: forms.Field) -> dict[str, Any]:
    """Only the fields that were sent, so that saving one never undoes someone else's edit of another."""
    if not (sent := {name: field for name, field in fields.items() if name in request.POST}):
        raise Refusal("Nothing was sent to save.")
    return posted(request, **sent)

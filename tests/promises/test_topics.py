"""A misspelt topic would leave a page stale, with no error."""

import re
from pathlib import Path

from chargen.services.topics import Topic

ROOT = Path(__file__).parents[2]


def _found(pattern, *globs):
    texts = (path.read_text() for glob in globs for path in ROOT.glob(glob))
    return [each for text in texts for each in re.findall(pattern, text, re.DOTALL)]


def test_pages_listen_only_for_named_topics():
    lists = _found(r"{% block live %}(.*?){% endblock", "templates/**/*.html")
    heard = {word for each in lists for word in re.sub(r"{[%{].*?[%}]}", " ", each).split()}
    heard |= set(_found(r'(?:changed:|topic=")([a-z]+)', "templates/**/*.html", "static/js/*.js"))
    assert Topic.CHARACTERS in heard
    assert heard <= set(Topic)


def test_services_announce_topics_by_their_names():
    sources = ("chargen/services/**/*.py", "cards/services/**/*.py", "volant/**/*.py")
    calls = _found(r"(?<!def )\b(?:changing|announce|playing)\(([^()]*)\)", *sources)
    assert calls
    assert not [each for each in calls if '"' in each]

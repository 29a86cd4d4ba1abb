import json

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile


def upload(document):
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return SimpleUploadedFile("file.json", data)


def census():
    """How many rows there are of everything."""
    return {model.__name__: model.objects.count() for model in apps.get_models()}

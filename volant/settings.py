"""Every setting comes from the environment, and none is needed."""

import os
import secrets
from pathlib import Path

import dj_database_url
import django_stubs_ext
import platformdirs
from django.core.exceptions import ImproperlyConfigured

django_stubs_ext.monkeypatch()


def _flag(name: str) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value not in ("", "0", "false", "1", "true"):
        raise ImproperlyConfigured(f"{name} must be true or false, not {value!r}.")
    return value in ("1", "true")


def _kept_secret(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        path.touch(mode=0o600)
    if not path.read_text().strip():
        path.write_text(secrets.token_urlsafe(48))
    return path.read_text().strip()


DATA_DIR = (
    Path(os.environ.get("VOLANT_DATA_DIR") or platformdirs.user_data_dir("volant")).expanduser().resolve()
)
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = os.environ.get("VOLANT_SECRET_KEY") or _kept_secret(DATA_DIR)
except OSError as error:
    raise ImproperlyConfigured(f"The data folder {DATA_DIR} cannot be used: {error.strerror}.") from None

DEBUG = _flag("VOLANT_DEBUG")
# A laptop on a home network cannot know the names it will be called by.
ALLOWED_HOSTS = ["*"]
NETWORK_URL = os.environ.get("VOLANT_NETWORK_URL", "")

_database = dict(dj_database_url.config()) or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "volant.sqlite3",
}
if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["OPTIONS"] = {
        # SQLite ignores select_for_update, so every transaction takes the write lock at once.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = os.environ.get("REDIS_URL", "")
CHANNEL_LAYERS = {
    "default": (
        {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}}
        if REDIS_URL
        else {"BACKEND": "volant.layers.LocalLayer"}
    )
}

INSTALLED_APPS = ["volant", "cards", "chargen", "django_htmx", "django.contrib.staticfiles"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "volant.headers.guarded",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]
ROOT_URLCONF = "volant.urls"
CSRF_FAILURE_VIEW = "chargen.views.answers.csrf_failure"

# A wheel holds templates and static files inside the package, and a checkout beside it.
_PACKAGE = Path(__file__).resolve().parent
_PAGES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_PAGES / "templates"],
        "OPTIONS": {
            "context_processors": ["django.template.context_processors.request"],
            "builtins": ["django.templatetags.static", "chargen.templatetags.parts"],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [_PAGES / "static"]
SERVESTATIC_USE_FINDERS = True

USE_I18N = False
TIME_ZONE = "UTC"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Refusals and wrong addresses are ordinary, and their paths may hold an invitation.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

from typing import Any

import uvicorn
from django.core.management.commands import runserver


class Command(runserver.Command):
    help = "Starts the development server, with uvicorn because Django's own has no websockets."
    addr: str
    port: str

    def run(self, **options: Any) -> None:
        self.check_migrations()
        uvicorn.run(
            "volant.asgi:application", host=self.addr, port=int(self.port), reload=options["use_reloader"]
        )

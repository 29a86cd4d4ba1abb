import re
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

REQUEST = re.compile(rb"[A-Z]+ (/\S*) HTTP/")
BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Network:
    """Carries a browser's traffic to the site, and can lose its sockets as a sleeping phone does."""

    def __init__(self, site):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.ends, self.websockets, self.lost = [self.listener], set(), set()
        self.away, self.refused = False, []
        threading.Thread(target=self.accept, args=[urlsplit(site).port], daemon=True).start()

    def accept(self, port):
        with suppress(OSError):
            while True:
                pair = self.listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                self.ends += pair
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.away and (request := REQUEST.match(data)):
                    self.refused.append(request[1].decode())
                    source.sendall(BAD_GATEWAY)
                    break
                if data.startswith(b"GET /ws/"):
                    self.websockets |= {source, sink}
                if source not in self.lost:
                    sink.sendall(data)
            if source not in self.lost:
                sink.shutdown(socket.SHUT_WR)

    def lose_sockets(self):
        self.lost = set(self.websockets)

    def go_away(self):
        """Cuts the sockets, and answers as a proxy does whose server has stopped, until `away` is unset."""
        self.away = True
        for end in list(self.websockets):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

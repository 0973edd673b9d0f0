"""Two home routers, mocked on loopback, between a host and a guest who connect manually."""

import base64
import json
import re
import select
import socket
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

_MEMORY = 30  # seconds for which a router lets answers in, after a packet has gone out


class Router:
    """A public port for one browser. It lets a packet in only if the browser has just sent one."""

    def __init__(self) -> None:
        self.public = socket.socket(type=socket.SOCK_DGRAM)
        self.public.bind(("127.0.0.1", 0))
        self.browser: tuple[str, int] | None = None
        self.last_sent = float("-inf")

    def forget(self) -> None:
        """As a router does once its browser has been silent for a while."""
        self.last_sent = float("-inf")

    def hide(self, code: str) -> str:
        """An invitation or a reply, with this router's address in place of the browser's."""
        head, digits = re.fullmatch(r"(SPELL\d+[A-Z]+0)(\w+)0", code).groups()
        fields = json.loads(zlib.decompress(base64.b32decode(digits + "=" * (-len(digits) % 8))))
        port = self.public.getsockname()[1]
        outside = f"a=candidate:9 1 udp 1677729535 127.0.0.1 {port} typ srflx raddr 0.0.0.0 rport 0"
        sdp = re.sub(r"a=candidate:.*\n", "", fields["sdp"])
        fields["sdp"] = sdp.replace("a=ice-ufrag", f"{outside}\r\na=ice-ufrag")
        packed = base64.b32encode(zlib.compress(json.dumps(fields).encode())).decode()
        return f"{head}{packed.rstrip('=')}0"


@contextmanager
def two_routers() -> Iterator[tuple[Router, Router]]:
    routers, done = (Router(), Router()), threading.Event()

    def forward() -> None:
        while not done.is_set():
            ready, _, _ = select.select([router.public for router in routers], [], [], 0.1)
            for sender, receiver in (routers, routers[::-1]):
                if receiver.public in ready:
                    packet, source = receiver.public.recvfrom(65536)
                    sender.browser = sender.browser or source
                    if source != sender.browser:
                        continue  # another of the machine's interfaces
                    sender.last_sent = time.monotonic()
                    if time.monotonic() - receiver.last_sent < _MEMORY:
                        sender.public.sendto(packet, receiver.browser)

    thread = threading.Thread(target=forward)
    thread.start()
    with routers[0].public, routers[1].public:
        try:
            yield routers
        finally:
            done.set()
            thread.join()

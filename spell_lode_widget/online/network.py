"""The settings of online play, which an administrator gives as environment variables."""

import json
import os
from typing import TypedDict
from urllib.parse import urlsplit

from spell_lode_widget.core.errors import IllegalMove, quoted

_SWITCH = "SPELL_LODE_ONLINE"
_BROKER = "SPELL_LODE_ONLINE_BROKER"
_ICE = "SPELL_LODE_ONLINE_ICE"
_SITE = "SPELL_LODE_ONLINE_SITE"

_PUBLIC_BROKER = "https://0.peerjs.com/"
_PUBLIC_STUN = "stun:stun.l.google.com:19302"


class BrokerAddress(TypedDict):
    host: str
    port: int
    path: str
    secure: bool


class IceServer(TypedDict):
    urls: str | list[str]


class Network(TypedDict, total=False):
    """Where a board finds the broker, the STUN or TURN servers and the site, or the `problem`."""

    problem: str
    broker: BrokerAddress
    ice: list[IceServer]
    site: str


def online_is_on() -> bool:
    """Any value but a plain yes turns online play off, so that a slip errs on the safe side."""
    return _setting(_SWITCH, "on").lower() in ("on", "1", "true", "yes")


def require_online() -> None:
    if not online_is_on():
        raise IllegalMove("online-off", f"Online play is turned off here, by {_SWITCH}.")


def network_settings() -> Network:
    try:
        require_online()
        site = _setting(_SITE, "")
        return {"broker": _broker(), "ice": _ice_servers(), "site": site and _address(_SITE, site)}
    except ValueError as error:
        return {"problem": str(error)}


def _setting(name: str, default: str) -> str:
    return os.environ.get(name, "").strip() or default


def _address(name: str, text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{name} must start with http:// or https://, not {quoted(text)}.")
    return text


def _broker() -> BrokerAddress:
    parts = urlsplit(_address(_BROKER, _setting(_BROKER, _PUBLIC_BROKER)))
    secure = parts.scheme == "https"
    port = parts.port or (443 if secure else 80)
    return {"host": parts.hostname or "", "port": port, "path": parts.path or "/", "secure": secure}


def _ice_servers() -> list[IceServer]:
    """`none`, addresses with spaces between, or WebRTC's own JSON list where TURN needs a login."""
    text = _setting(_ICE, _PUBLIC_STUN)
    if text.lower() == "none":
        return []
    if all(address.startswith(("stun:", "stuns:")) for address in text.split()):
        return [{"urls": text.split()}]
    try:
        servers = json.loads(text)
    except ValueError:
        servers = None
    if not isinstance(servers, list) or not all(
        isinstance(s, dict) and "urls" in s for s in servers
    ):
        raise ValueError(f'{_ICE} must be none, stun: addresses, or a JSON list of {{"urls": …}}.')
    return servers

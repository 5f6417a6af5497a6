"""Where a phone finds the desk: its addresses, and a QR code of the likeliest."""

import io
from collections.abc import Sequence
from ipaddress import IPv4Network, ip_address

from truco_rules.messages import say
from truco_rules.web.guard import is_loopback

# Wi-Fi at a club is nearly always the first. The last is mostly taken by containers.
_USUAL_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_WHITE_ON_BLACK, _RESET = "\x1b[97;40m", "\x1b[0m"


def invitation_lines(listening: tuple[str, int], published: Sequence[str], lang: str) -> list[str]:
    """`published` is the names under which a proxy serves it."""
    host, port = listening[:2]
    first, *others = _desk_addresses(host, port, published)
    lines = [say("phone.listening", address=first).text(lang)]
    if published or not is_loopback(host):
        lines += _qr_code(first)
    return lines + ([say("phone.other-addresses", addresses=others).text(lang)] if others else [])


def _desk_addresses(host: str, port: int, published: Sequence[str]) -> list[str]:
    if published:
        return [f"https://{name}/desk" for name in published]
    # A phone can seldom look up this machine's name, so it is given numbers.
    hosts = _own_addresses(host == "::") if host in ("0.0.0.0", "::") else [host]
    return [f"http://{f'[{own}]' if ':' in own else own}:{port}/desk" for own in hosts or ["localhost"]]


def _own_addresses(is_v6: bool) -> list[str]:
    import ifaddr

    found = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv6 == is_v6]
    addresses = [ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]) for ip in found]
    usable = [address for address in addresses if not (address.is_loopback or address.is_link_local)]
    return [str(a) for a in sorted(usable, key=lambda a: [a not in network for network in _USUAL_NETWORKS])]


def _qr_code(address: str) -> list[str]:
    """In colours of its own, since not every camera reads a code whose light and dark are swapped."""
    import segno

    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True, border=3)
    return [f"{_WHITE_ON_BLACK}{line}{_RESET}" for line in drawn.getvalue().splitlines()]

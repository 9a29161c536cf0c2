"""Addresses of the report's views, for the page itself and for text that links to it."""

import os
from urllib.parse import quote, urlencode

from tilework.results.destination import REPORT


def address(**parts: object) -> str:
    """The address of a view, as the report's scripts/address.js reads it."""
    return "#" + urlencode({key: value for key, value in parts.items() if value}, quote_via=quote)


def report_url() -> str:
    """Where CI will publish the page. Without that, the file beside the summary."""
    url = os.environ.get("TILEWORK_REPORT_URL", "").strip().partition("#")[0]
    if url.endswith("/"):
        url += REPORT
    return quote(url or REPORT, safe=":/?&=%+@,;")

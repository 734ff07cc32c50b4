"""Fetch pinned packages from npm and PyPI, or from the mirrors that the environment names."""

import contextlib
import html
import http.client
import importlib
import io
import os
import re
import ssl
import tarfile
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable

from noguess.site.cache import cache_folder, keep
from noguess.site.files import Files, sha256

_PATIENCE_SECONDS = 60


def npm_package(name: str, version: str, digest: str) -> Files:
    registry = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
    filename = f"{name}-{version}.tgz"
    url = f"{(registry or 'https://registry.npmjs.org').rstrip('/')}/{name}/-/{filename}"
    tarball = _pinned(filename, digest, lambda: _fetch(url))
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        return {
            member.name.removeprefix("package/"): content.read()
            for member in archive
            if (content := archive.extractfile(member))
        }


def pypi_wheel(name: str, version: str, digest: str) -> bytes:
    filename = f"{name}-{version}-py3-none-any.whl"
    return _pinned(filename, digest, lambda: _fetch(_find_in_index(name, filename)))


def _find_in_index(name: str, filename: str) -> str:
    listing = f"{(os.environ.get('PIP_INDEX_URL') or 'https://pypi.org/simple').rstrip('/')}/{name}/"
    link = re.search(rf'href="([^"#]*{re.escape(filename)})', _fetch(listing).decode(errors="replace"))
    if not link:
        raise FileNotFoundError(f"{listing} does not list it")
    return urllib.parse.urljoin(listing, html.unescape(link[1]))


def _fetch(url: str) -> bytes:
    with urllib.request.urlopen(url, timeout=_PATIENCE_SECONDS, context=_trust()) as response:
        content: bytes = response.read()
    return content


def _trust() -> ssl.SSLContext:
    """The system's certificates. Python from python.org has none on macOS, so there it borrows pip's."""
    context = ssl.create_default_context()
    if not context.cert_store_stats()["x509"]:
        for name in ("certifi", "pip._vendor.certifi"):
            with contextlib.suppress(ImportError, OSError):
                context.load_verify_locations(importlib.import_module(name).where())
    return context


def _advice(error: Exception) -> str:
    if isinstance(error, urllib.error.URLError) and isinstance(error.reason, ssl.SSLCertVerificationError):
        return (
            "This Python does not trust the server's certificate. On macOS, run Install Certificates.command in "
            "Python's folder under Applications. Elsewhere, set SSL_CERT_FILE to a file of certificates."
        )
    return f"The first build needs the network, or the file in {cache_folder()}."


def _pinned(filename: str, digest: str, download: Callable[[], bytes]) -> bytes:
    path = cache_folder() / filename
    if path.is_file() and sha256(content := path.read_bytes()) == digest:
        return content
    try:
        content = download()
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise ConnectionError(f"Could not download {filename} ({error}). {_advice(error)}") from error
    if sha256(content) != digest:
        raise ConnectionError(f"The download of {filename} is not the pinned file: its SHA-256 should be {digest}.")
    keep(path, content)
    return content

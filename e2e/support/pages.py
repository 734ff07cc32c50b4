"""For tests that use the site's modules from a page of their own."""

from pathlib import Path

from e2e.support.host import Host


def mount_blank_page(host: Host, folder: Path, prefix: str = "/blank/") -> str:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "index.html").write_text('<!doctype html><html lang="en"><title>Blank</title></html>')
    return host.mount(prefix, folder)


def asset_url(site_url: str, site_dir: Path, path: str) -> str:
    """Where a file of web/app/ is in the built site."""
    return site_url + next(site_dir.glob(f"assets/*/{path}")).relative_to(site_dir).as_posix()

"""The settings that this server was started with."""

import os
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

EVERY_ADDRESS = "0.0.0.0"
DEFAULT_PORT = 8000


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = None
    public_url: str | None = None
    host: str = EVERY_ADDRESS
    port: int = DEFAULT_PORT
    free_play: bool = True
    proxies: int = 0
    """The number of reverse proxies in front of this server, each of which adds to X-Forwarded-For."""
    online_pictures: bool = False
    """Whether teachers may look for pictures online. `gofish serve` allows it unless it is told not to."""
    online_contact: str = ""
    """How the picture services can reach whoever runs this server."""
    online_stand_in: str = ""
    """For tests: the address that gets every request to a picture service, as /HOST/PATH."""
    oidc_issuer: str = ""
    """The OpenID Connect provider of the school's accounts. Without one, teachers use only passwords."""
    oidc_client_id: str = ""
    oidc_client_secret: str = field(default="", repr=False)
    oidc_domain: str = ""
    """The Google Workspace domain that an account must belong to."""

    def secret_key(self) -> str:
        """Returns the secret key from its file, which is made on first use and only its owner can read."""
        self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self.data_dir / "secret-key"
        if not path.exists() or not path.stat().st_size:
            _write_new_key(path)
        if path.stat().st_mode & 0o077:  # copying the folder can loosen the permissions
            with suppress(OSError):
                path.chmod(0o600)
        return path.read_text()


def _write_new_key(path: Path) -> None:
    """Creates the key file atomically. If several processes race, the first wins."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".secret-key")
    try:
        with os.fdopen(handle, "w") as file:
            file.write(secrets.token_hex(32))
            file.flush()
            os.fsync(handle)
        os.link(draft, path)
    except OSError:  # another process was first, or the file system (a USB stick) has no hard links
        if not path.exists() or not path.stat().st_size:
            if not Path(draft).stat().st_size:
                raise
            Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


class StartupError(Exception):
    """The app cannot start. The message says why, and what to do."""

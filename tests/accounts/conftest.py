import httpx
import pytest
from werkzeug.security import generate_password_hash

from tests.accounts.provider import serving_provider


@pytest.fixture(autouse=True)
def _quick_hashes(monkeypatch):
    """These tests check hundreds of passwords."""
    monkeypatch.setattr(
        "classroom.accounts.passwords.generate_password_hash",
        lambda password: generate_password_hash(password, "pbkdf2:sha256:1"),
    )


def browser_at(app, address):
    return httpx.Client(
        base_url="http://school.test",
        transport=httpx.WSGITransport(app, remote_addr=address),
        trust_env=False,
    )


@pytest.fixture(scope="session")
def running_provider():
    with serving_provider() as running:
        yield running


@pytest.fixture
def provider(running_provider, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield running_provider
    running_provider.before_request = lambda: None

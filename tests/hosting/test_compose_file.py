"""What deploy/ asks of the container engine."""

import re
import tomllib

from classroom.cli.serve import serve
from tests.hosting.containers import DEPLOY, DOCKERFILE, compose, services
from tests.hosting.guide import GUIDE

HOST = "gofish.school.example"


def test_the_host_name_is_the_one_setting_that_is_needed():
    assert "write GOFISH_HOST=" in compose().stderr
    assert services(GOFISH_HOST=HOST)["app"]["environment"]["GOFISH_PUBLIC_URL"] == f"https://{HOST}"


def test_only_caddy_can_be_reached_from_outside():
    found = services(GOFISH_HOST=HOST)
    assert [name for name, service in found.items() if "ports" in service] == ["caddy"]
    assert found["database"]["network_mode"] == "none"
    assert "socket" not in [volume["source"] for volume in found["caddy"]["volumes"]]


def test_every_other_setting_of_the_app_is_passed_on_and_in_the_guide():
    fixed = {None, "GOFISH_DATA_DIR", "GOFISH_DATABASE_URL", "GOFISH_PUBLIC_URL", "GOFISH_PROXIES"}
    names = {option.envvar for option in serve.params} - fixed
    settings = {name: f"my {name}" for name in (*names, "TZ")}
    assert settings.items() <= services(GOFISH_HOST=HOST, **settings)["app"]["environment"].items()
    assert [name for name in settings if f"`{name}`" not in GUIDE] == []


def test_the_app_is_not_root_and_owns_the_volumes_that_it_writes():
    user = re.search(r"^USER (\w+)", DOCKERFILE, re.MULTILINE)[1]
    owned = re.search(rf"useradd --uid [1-9].* {user} .*install -d -o {user} .* 700 (.+)", DOCKERFILE)[1]
    found = services(GOFISH_HOST=HOST)
    volumes = [volume for name in ("app", "backup") for volume in found[name]["volumes"]]
    assert {volume["target"] for volume in volumes if volume["source"] != "socket"} == set(owned.split())


def test_the_build_is_given_all_that_the_package_is_made_of():
    project = tomllib.loads((DEPLOY.parent / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {"pyproject.toml", "uv.lock", project["project"]["readme"], "deploy/nightly-backup"}
    given = re.findall(r"^!(.+)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.MULTILINE)
    assert set(given) == {*needed, *wheel["packages"], *wheel["force-include"]}
    install = re.search(r"uv sync --locked .+", DOCKERFILE)[0]
    assert set(re.findall(r"--extra (\w+)", install)) == set(project["project"]["optional-dependencies"])

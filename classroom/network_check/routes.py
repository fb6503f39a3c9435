from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from classroom.accounts.signing_in import require_teacher
from classroom.db.engine import db
from classroom.network_check.actions import find_probe, note_visit, probe_url, start_probe
from classroom.network_check.visitors import is_own_device, mark_own_browser
from classroom.rooms.verified_address import VerifiedAddress
from classroom.services import services
from classroom.web import addresses
from classroom.web.api import api_blueprint
from printables import qr_png

pages = Blueprint("network_check", __name__)
api = api_blueprint("network_check")


@pages.get("/connection")
def page() -> ResponseReturnValue:
    teacher = require_teacher()
    probe = start_probe(teacher, request.args.get("address"))
    mark_own_browser(probe)
    return render_template(
        "network_check/page.html",
        probe=probe,
        url=probe_url(probe),
        port=services().settings.port,
        choices=addresses.choices(services().settings),
        is_unreachable=addresses.is_this_machine_only(probe_url(probe)),
        is_hosted=services().settings.proxies > 0,
        proven=db.session.get(VerifiedAddress, teacher.id),
    )


@pages.get("/connection/<code>/qr.png")
def qr_code(code: str) -> Response:
    return Response(qr_png(probe_url(find_probe(code, require_teacher()))), mimetype="image/png")


@api.get("/connection/<code>")
def outcome(code: str) -> ResponseReturnValue:
    return {"outcome": find_probe(code, require_teacher()).outcome}


@pages.get("/test/<code>")
def visit(code: str) -> ResponseReturnValue:
    probe = find_probe(code)
    own = is_own_device(probe)
    note_visit(probe, from_own_device=own)
    return render_template("network_check/visit.html", own_device=own)

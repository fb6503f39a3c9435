import hmac
import re
from collections.abc import Callable
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct

from classroom.accounts.actions import add_teacher, change_password, free_name, setup_token
from classroom.accounts.links import find_link, use_link
from classroom.accounts.models import Teacher
from classroom.accounts.passwords import MIN_PASSWORD_LENGTH
from classroom.accounts.rate_limit import TooManyTries, authenticate, check_own_password, spare_code
from classroom.accounts.school.errands import Enter, Join, is_just_confirmed, send_on
from classroom.accounts.signing_in import SignInNeeded, current_teacher, require_teacher, sign_in, sign_out
from classroom.db.engine import db
from classroom.web.api import PREFIX, api_blueprint, parse_body
from classroom.web.errors import Refusal
from classroom.web.responses import error_response

pages = Blueprint("accounts", __name__)
api = api_blueprint("accounts")
pages.add_app_template_global(current_teacher)


class LoginRequest(Struct):
    name: str
    password: str
    spare_code: str | None = None


@pages.route("/setup/<token>", methods=["GET", "POST"])
def setup(token: str) -> ResponseReturnValue:
    expected = setup_token()
    if expected is None or not hmac.compare_digest(token.encode(), expected.encode()):
        return render_template("accounts/used_link.html"), 404
    return _choose_password(lambda name, password: add_teacher(name, password, only_if_first=True))


@pages.route("/welcome/<token>", methods=["GET", "POST"])
def welcome(token: str) -> ResponseReturnValue:
    """Shows and handles a link's password form. A GET does not use the link up, as mail programs open it."""
    return _choose_password(partial(use_link, token), token)


def _choose_password(act: Callable[[str, str], Teacher], token: str | None = None) -> ResponseReturnValue:
    link = find_link(token) if token else None
    is_reset = bool(link and link.teacher_id)
    page = partial(
        render_template,
        "accounts/setup.html",
        shortest=MIN_PASSWORD_LENGTH,
        name=request.form.get("name", link.name if link else ""),
        is_reset=is_reset,
        unlinks=bool(link and link.teacher_id and db.session.get_one(Teacher, link.teacher_id).identity),
    )
    if request.method != "POST":
        return page()
    name = request.form.get("name", "")
    try:
        if "school" in request.form and not is_reset:
            return send_on(
                Join(back=request.script_root + request.path, name=free_name(name), invitation=token)
            )
        sign_in(act(name, request.form["password"]))
    except Refusal as refusal:
        return page(problem=refusal.message), refusal.status
    return redirect(url_for("desk.page"), 303)


@pages.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("accounts/login.html", needs_setup=setup_token() is not None)
    spare, wanted = request.form.get("spare_code", ""), request.args.get("next", "")
    is_ours = re.fullmatch(r"(/[\w.-]+)+", wanted)
    then = request.script_root + wanted if is_ours else url_for("desk.page")
    try:
        if "school" in request.form:
            return send_on(Enter(back=url_for(".login", next=wanted if is_ours else None), then=then))
        sign_in(authenticate(request.form["name"], request.form["password"], spare))
    except Refusal as refusal:
        asks_spare = bool(spare) or isinstance(refusal, TooManyTries)
        page = render_template("accounts/login.html", problem=refusal.message, asks_spare=asks_spare)
        return page, refusal.status
    return redirect(then, 303)


@pages.post("/logout")
def logout() -> ResponseReturnValue:
    sign_out()
    return redirect(url_for("play.home"), 303)


@pages.route("/account", methods=["GET", "POST"])
def account() -> ResponseReturnValue:
    teacher = require_teacher()
    may_choose = not teacher.has_password and is_just_confirmed()
    page = partial(
        render_template,
        "accounts/account.html",
        shortest=MIN_PASSWORD_LENGTH,
        spare=spare_code(teacher),
        may_choose=may_choose,
    )
    if request.method != "POST":
        return page(changed="changed" in request.args)
    try:
        if not may_choose:
            check_own_password(teacher, request.form.get("current", ""))
        sign_in(change_password(teacher.name, request.form["password"]))
    except Refusal as refusal:
        return page(problem=refusal.message), refusal.status
    return redirect(url_for(".account", changed=1), 303)


@pages.app_errorhandler(SignInNeeded)
def ask_to_sign_in(refusal: SignInNeeded) -> ResponseReturnValue:
    if request.path.startswith(PREFIX):
        return error_response(refusal.status, refusal.error, refusal.message)
    return redirect(url_for("accounts.login", next=request.path if request.method == "GET" else None), 303)


@api.post("/login")
def api_login() -> ResponseReturnValue:
    sent = parse_body(LoginRequest)
    teacher = authenticate(sent.name, sent.password, sent.spare_code or "")
    sign_in(teacher)
    return {"name": teacher.name}

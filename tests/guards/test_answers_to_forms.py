"""A page that answers a form can be reloaded, and read in another language."""

import html
import re
from urllib.parse import urljoin

from tests.guards.routes import every_route, is_api

A_BROWSER = {"Accept": "text/html,*/*;q=0.8"}


def test_a_form_that_succeeds_leads_on_and_a_refusal_can_change_language(scene):
    caller, faults = scene.callers["teacher"], []
    for rule, method in every_route(scene.app):
        if method != "POST" or is_api(rule):
            continue
        request = scene.request(rule, method)
        answer = caller.send(**request, headers=A_BROWSER)
        is_download = "attachment" in answer.headers.get(
            "Content-Disposition", ""
        )  # the page stays as it was
        if answer.status_code == 200 and not is_download:
            faults.append(f"Reloading would send {rule} again")
        scene.rewind()
        refused = caller.send(**request, headers=A_BROWSER, token=None)
        link = html.unescape(re.search(r'href="([^"]+)" lang="nl"', refused.text)[1])
        followed = caller.client.get(urljoin(refused.request.path, link), headers={"Cookie": caller.cookies})
        if followed.status_code == 405:
            faults.append(f"The language link of {rule} leads nowhere")
    assert faults == []

"""Serves oidc-provider-mock at / and under the path that is given, and prints its port."""

import logging
import sys

import flask
import oidc_provider_mock
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server


class Request(flask.Request):
    @property
    def host_url(self):
        """The mock takes its issuer from this, and Entra's has a path."""
        return self.url_root


if __name__ == "__main__":
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    app = oidc_provider_mock.app(require_nonce=True)
    app.request_class = Request
    server = make_server("127.0.0.1", 0, DispatcherMiddleware(app, {sys.argv[1]: app}), threaded=True)
    print(server.server_port, flush=True)
    server.serve_forever()

"""Signing in with the school's account, by OpenID Connect."""

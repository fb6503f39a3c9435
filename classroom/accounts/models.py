from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.db.engine import NEVER_REUSE_IDS, Model

NO_PASSWORD = "!"
"""Starts the `password_hash` of a teacher who has none. The rest is random, as her spare code comes of it."""


class Teacher(Model):
    __tablename__ = "teachers"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]
    created_at: Mapped[float]
    is_admin: Mapped[bool] = mapped_column(default=False)
    identity: Mapped["Identity | None"] = relationship(viewonly=True)

    @property
    def has_password(self) -> bool:
        return not self.password_hash.startswith(NO_PASSWORD)


class Identity(Model):
    """A teacher's account at the school's OpenID Connect provider."""

    __tablename__ = "identities"

    issuer: Mapped[str] = mapped_column(primary_key=True)
    subject: Mapped[str] = mapped_column(primary_key=True)
    teacher_id: Mapped[int] = mapped_column(ForeignKey("teachers.id", ondelete="CASCADE"), unique=True)
    label: Mapped[str]
    """Its e-mail address or name when it was linked. It is only ever shown."""


class SignIn(Model):
    """One browser's sign-in. Deleting the row ends it, whoever has a copy of the cookie."""

    __tablename__ = "sign_ins"

    fingerprint: Mapped[str] = mapped_column(primary_key=True)
    teacher_id: Mapped[int] = mapped_column(ForeignKey("teachers.id", ondelete="CASCADE"), index=True)
    expires_at: Mapped[float]


class AccountLink(Model):
    """A one-time link for choosing a password, either for a new account or for `teacher_id`."""

    __tablename__ = "account_links"

    fingerprint: Mapped[str] = mapped_column(primary_key=True)
    teacher_id: Mapped[int | None] = mapped_column(ForeignKey("teachers.id", ondelete="CASCADE"), index=True)
    made_by: Mapped[int] = mapped_column(ForeignKey("teachers.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    expires_at: Mapped[float]


class SharedKey(Model):
    """On PostgreSQL, the secret key that all servers use. There is one row."""

    __tablename__ = "shared_key"

    name: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str]

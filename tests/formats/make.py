"""python -m tests.formats.make: keep a file of each kind, as this version writes it.

Run it for each release that changes a format. The folders of earlier releases stay as they are.
"""

import gzip
import json
import tempfile
from pathlib import Path
from random import Random

from classroom.accounts.actions import add_teacher
from classroom.accounts.models import Identity
from classroom.app import Settings, create_app
from classroom.backup import save
from classroom.db.engine import db
from classroom.db.migrating import revisions
from classroom.db.transactions import transaction
from decks.document import FORMAT
from tests.conftest import FakeClock
from tests.formats import sample
from tests.support.people import PASSWORD, School

KEPT = Path(__file__).parent / "kept"


def make(folder, data_dir):
    folder.mkdir()  # which refuses to write over a release's
    app = create_app(Settings(data_dir), clock=FakeClock(), random=Random(0))
    with app.app_context():
        teacher_id = add_teacher(sample.TEACHER, PASSWORD).id
        with transaction():
            account = {"issuer": "https://id.school.example", "subject": "1", "label": sample.SCHOOL_ACCOUNT}
            db.session.add(Identity(teacher_id=teacher_id, **account))
    teacher = School(app).teacher(sample.TEACHER)
    names = sample.fill(teacher)
    seen = sample.look(teacher, names)
    (folder / "expected.json").write_text(json.dumps({"names": names, "seen": seen}) + "\n")
    (folder / "record.json").write_text(json.dumps(seen["records"][0]["record"]) + "\n")
    for kind in ("zip", "json"):
        exported = teacher.browser.get(f"/decks/{names['slug']}/export.{kind}").raise_for_status()
        (folder / f"deck.{kind}").write_bytes(exported.content)
    with app.app_context():
        db.engine.dispose()  # which folds the log into the file
    (folder / "gofish.sqlite3.gz").write_bytes(
        gzip.compress((data_dir / "gofish.sqlite3").read_bytes(), mtime=0)
    )
    save(Settings(data_dir), folder / "backup.zip")


if __name__ == "__main__":
    folder = KEPT / f"{revisions()[-1]}_deck_{FORMAT}"
    with tempfile.TemporaryDirectory() as scratch:
        make(folder, Path(scratch))
    print(f"Wrote {folder}.")

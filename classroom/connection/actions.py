"""Starting a test, and noting who came."""

from sqlalchemy import delete, exists, select

from classroom.accounts.locking import writing_for
from classroom.accounts.models import Teacher
from classroom.connection.models import Probe
from classroom.core.codes import new_code, normal_code
from classroom.core.database import db
from classroom.core.errors import NotFound
from classroom.core.settings import now, world
from classroom.core.writing import writing
from classroom.rooms import addresses
from classroom.rooms.actions import touch
from classroom.rooms.models import Player, Room
from classroom.rooms.opening import usual_address
from classroom.rooms.proven import ProvenAddress
from decks.wording import _

KEEP_SECONDS = 24 * 3600
PROBES_KEPT = 20


def start_probe(teacher: Teacher, wanted: str | None) -> Probe:
    ips = [choice.ip for choice in addresses.choices(world().settings)]
    address = next((ip for ip in (wanted, usual_address(teacher), *ips) if ip in ips), None)
    with writing():
        db.session.execute(delete(Probe).where(Probe.created_at < now() - KEEP_SECONDS))
        while db.session.get(Probe, code := new_code(world().random)):
            pass
        probe = Probe(code=code, teacher_id=teacher.id, address=address, outcome="waiting", created_at=now())
        hers = select(Probe.code).filter_by(teacher_id=teacher.id).order_by(Probe.created_at.desc())
        db.session.execute(delete(Probe).where(Probe.code.in_(hers.offset(PROBES_KEPT - 1))))
        db.session.add(probe)
    return probe


def find_probe(code: str, teacher: Teacher | None = None) -> Probe:
    probe = db.session.get(Probe, normal_code(code))
    if not probe or probe.created_at < now() - KEEP_SECONDS or (teacher and teacher.id != probe.teacher_id):
        raise NotFound("no_such_test", _("This test is not known. Start a new one, and scan its QR code."))
    return probe


def probe_url(probe: Probe) -> str:
    return f"{addresses.base_url(world().settings, probe.address)}/test/{probe.code}"


def note_visit(probe: Probe, *, from_own_device: bool) -> None:
    with writing_for(probe.teacher_id):  # a tablet's camera and its browser may both ask at once
        db.session.refresh(probe)
        if probe.outcome != "reached":
            probe.outcome = "own_device" if from_own_device else "reached"
            if not from_own_device:
                _use_from_now_on(probe)


def _use_from_now_on(probe: Probe) -> None:
    """In her next session, and in those that are open but which no tablet has joined."""
    db.session.merge(ProvenAddress(teacher_id=probe.teacher_id, address=probe.address, proven_at=now()))
    has_tablets = exists().where(Player.room_id == Room.id, Player.device.is_not(None))
    unjoined = select(Room).filter_by(teacher_id=probe.teacher_id, ended_at=None).where(~has_tablets)
    for room in db.session.scalars(unjoined.order_by(Room.id).with_for_update()).all():
        if room.address != probe.address:
            room.address = probe.address
            touch(room)

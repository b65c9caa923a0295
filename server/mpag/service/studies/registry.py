"""The studies that one server runs."""

import asyncio
import secrets
from contextlib import suppress
from typing import ClassVar

import structlog

from mpag.errors import InvalidInput, NotNow, SolverError, located
from mpag.game.runner import play_events
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import Catalog
from mpag.records import explained
from mpag.scenarios.spec import ScenarioSpec
from mpag.seeds import secret_seed
from mpag.service.app import App
from mpag.service.studies.links import fingerprint
from mpag.service.studies.live import LiveStudy
from mpag.service.studies.running import Running
from mpag.store import studies as store
from mpag.store.studies import StoredStudy
from mpag.studies.capacity import Capacity
from mpag.studies.design import Design, played_by
from mpag.studies.places import checked_id
from mpag.studies.roster import Roster
from mpag.studies.spec import CODED_OUTCOMES, StudySpec
from mpag.version import __version__

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"
"""None can be misread, and no spreadsheet takes a word of them for a number."""

log = structlog.get_logger()


class Studies:
    _by_server: ClassVar[dict[int, "Studies"]] = {}

    @classmethod
    def of(cls, app: App) -> "Studies":
        """The host's service and the participants' work on the same studies."""
        if app.owners.me not in cls._by_server:
            cls._by_server[app.owners.me] = cls(app)
        return cls._by_server[app.owners.me]

    def __init__(self, app: App) -> None:
        self._app = app
        self._owned: dict[str, LiveStudy] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._claiming = asyncio.Lock()

    async def create(self, spec: StudySpec, rehearsal: bool, request_id: str) -> LiveStudy:
        """Opens a study, or returns the one that this request opened before."""
        if not rehearsal:
            Capacity(spec).require_bounded()
        if spec.entry.prolific_study:
            from mpag.service.studies.signed_links import key_set

            key_set(self._app)
        spec = await asyncio.to_thread(_without_outside_ids, self._app, spec)
        design = Design(_completed(spec))
        await self._check(design)
        stored = StoredStudy(
            secrets.token_hex(6), self._app.clock.now(), __version__, rehearsal, Roster(design)
        )
        made = await self._app.database.write(store.insert, stored, request_id, self._app.owners.me)
        study = await self.own(made)
        has = study.roster.spec
        if study.stored.rehearsal != rehearsal or has != _completed(spec, like=has):
            raise InvalidInput("this request_id was already used for a different study")
        log.info("study opened", study=study.id, rehearsal=rehearsal)
        return study

    async def read(self, study_id: str) -> LiveStudy:
        """Any study, without taking it over."""
        if study := self.held(study_id):
            return study
        stored = await self._app.database.read(store.load, study_id)
        return LiveStudy(stored, self._app.database, self._app.clock)

    async def own(self, study_id: str) -> LiveStudy:
        """A study to change. If its server is dead, this one takes it over."""
        if study := self.held(study_id):
            return study
        async with self._claiming:
            if not self.held(study_id):
                await self._app.database.read(store.require_exists, study_id)
                self._adopt(await self._app.claims.take(store.studies, study_id, store.load))
            return self._owned[study_id]

    async def resume_all(self) -> None:
        for study_id in await self._app.database.read(store.unfinished_ids):
            with suppress(NotNow):
                await self.own(study_id)

    async def close(self) -> None:
        del self._by_server[self._app.owners.me]
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def held(self, study_id: str) -> LiveStudy | None:
        study = self._owned.get(study_id)
        return study if study and study.claim and not study.claim.is_lost else None

    def _adopt(self, stored: StoredStudy) -> None:
        claim = self._app.claims.on(store.studies, stored.id, take_back=self.own)
        study = self._owned[stored.id] = LiveStudy(
            stored, self._app.database, self._app.clock, claim
        )
        # People cannot reach a command's own server, so it must not count them as absent.
        if stored.rehearsal or not self._app.settings.private:
            running = Running(study, self._app.sessions, self._app.uptime)
            self._tasks.append(claim.start(running.run()))

    async def _check(self, design: Design) -> None:
        """The first block holds every treatment."""
        first_block = range(1, len(design.treatments) + 1)
        with explained():
            games = {str(design.treatment_of(one)): design.game(one, ()) for one in first_block}
        if design.spec.practice.rounds:
            games["practice"] = design.practice(0)
        for name, game in games.items():
            with located(name):
                try:
                    await self._app.batch_workers.run(_try_out, game, self._app.catalog)
                except SolverError as error:
                    raise InvalidInput(f"a trial game among honest bots failed: {error}") from None


def _try_out(game: ScenarioSpec, catalog: Catalog) -> None:
    Scenario.build(game, catalog)
    one_round = played_by(game, "honest").model_copy(update={"rounds": 1})
    play_events(Scenario.build(one_round, catalog), seed=0)


def _without_outside_ids(app: App, spec: StudySpec) -> StudySpec:
    with located("entry.invited"):
        invited = {fingerprint(app, one) for one in map(checked_id, spec.entry.invited) if one}
        if spec.entry.invited and not invited:
            raise InvalidInput("all of its ids are blank")
    entry = spec.entry.model_copy(update={"invited": tuple(sorted(invited))})
    return spec.model_copy(update={"entry": entry})


def _completed(spec: StudySpec, like: StudySpec | None = None) -> StudySpec:
    """With the seed and codes that it leaves out: those of `like`, or else secret new ones."""
    seed = like.seed if like else secret_seed()
    codes = like.codes if like else {outcome: _new_code() for outcome in CODED_OUTCOMES}
    return spec.model_copy(
        update={"seed": seed if spec.seed is None else spec.seed, "codes": codes | spec.codes}
    )


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))

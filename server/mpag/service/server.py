"""Puts a server together, and takes it apart in the reverse order."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from mpag.service.app import App
from mpag.service.background import in_background
from mpag.service.clock import SYSTEM_CLOCK, Clock
from mpag.service.open_files import OpenFiles, raised_limit
from mpag.service.quotas import Quotas
from mpag.service.services import SERVICES
from mpag.service.sessions.registry import Sessions
from mpag.service.sessions.solving import warm_up
from mpag.service.settings import Settings
from mpag.service.tokens import Signer
from mpag.service.transport.exposure import require_safe_exposure
from mpag.service.transport.listeners import grpc_listener, web_listener
from mpag.service.uptime import Uptime
from mpag.store.claims import Claims
from mpag.store.database import Database
from mpag.store.engine import open_engine
from mpag.store.owners import Owners
from mpag.store.schema import require_current
from mpag.workers.pool import Workers, cores


@asynccontextmanager
async def running(settings: Settings, clock: Clock = SYSTEM_CLOCK) -> AsyncIterator[App]:
    home = settings.home
    require_safe_exposure(settings)
    async with AsyncExitStack() as stack:
        if not settings.private:
            stack.enter_context(home.claimed())
            home.admin_token()
        # More places than cores, so that a few hung plug-ins leave room for other games.
        live_workers = Workers(cores() + 2, settings.solver_timeout, at_first=1)
        batch_workers = Workers(cores(), settings.solver_timeout)

        database = Database(open_engine(home.database_url))
        stack.push_async_callback(database.close)
        require_current(database.engine)
        owners = Owners(database.engine)
        stack.callback(owners.close)
        claims = Claims(database, owners)
        uptime = Uptime(None if settings.private else home.path / "uptime.json", clock)
        sessions = Sessions(claims, live_workers, settings.catalog, uptime)
        stack.push_async_callback(sessions.close)
        signer = Signer(home.signing_key())
        app = App(
            settings,
            database,
            owners,
            claims,
            sessions,
            live_workers,
            batch_workers,
            signer,
            Quotas(signer),
            uptime,
            OpenFiles() if settings.private else OpenFiles(raised_limit()),
        )

        servicers = [service(app) for service in SERVICES]
        if not settings.private:
            await live_workers.run(warm_up, settings.catalog, what="loading the plug-ins")
            await sessions.resume_all()
        for servicer in servicers:
            await servicer.start()
            stack.push_async_callback(servicer.stop)
        await stack.enter_async_context(in_background(claims.keep()))
        if not settings.private:
            await stack.enter_async_context(web_listener(app, servicers))
        await stack.enter_async_context(grpc_listener(app, servicers))
        await stack.enter_async_context(in_background(uptime.keep_running()))
        await stack.enter_async_context(in_background(app.open_files.keep_watch()))
        if not settings.private:
            home.announce(address=app.local_address)
        yield app

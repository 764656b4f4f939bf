"""The routes. A page is made afresh from the stored orders, so a restart loses nothing."""

import re
import secrets
import threading
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from ....errors import RlbenchError, UsageError
from ...contract.host import Host, Rival
from ..game import BeerGame
from ..published import scenarios
from ..settings import scenario_name
from .charts import charts_of_both, charts_of_play
from .games import Game, Games
from .human import player_name
from .pages import Pages
from .record import Record, orders_of, record_of

_USUAL_RIVAL = "adaptive_base_stock"
_COOKIE = "rlbench_browser"
_YEAR_IN_SECONDS = 365 * 86_400


async def _fields(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await request.body()).decode(errors="replace")))


Form = Annotated[dict[str, str], Depends(_fields)]


class Site:
    def __init__(self, beer: BeerGame, host: Host) -> None:
        if len(beer.seats) > 1:
            raise UsageError(
                f"a person plays one seat, and {host.name} has {len(beer.seats)}. "
                f"Add benchmark.seats=NAME, from: {', '.join(beer.seats)}."
            )
        self._beer, self._host = beer, host
        self._games, self._pages = Games(host.folder / "games.sqlite"), Pages(beer, host.name)
        self._rivals_orders: dict[tuple[str, str], list[int]] = {}
        self._rivals_turn = threading.Lock()
        record_of(beer, "0" * 16, [0])  # Kernels load now, and not on a visitor's first click.

    def application(self) -> FastAPI:
        app = FastAPI(openapi_url=None)
        app.get("/")(self.front)
        app.post("/")(self.start)
        app.get("/games/{key}")(self.show)
        app.post("/games/{key}")(self.order)
        app.post("/games/{key}/discard")(self.discard)
        app.exception_handler(HTTPException)(self._refusal)
        app.exception_handler(RlbenchError)(self._failure)
        return app

    def front(self, request: Request) -> Response:
        return self._front(request, {})

    def start(self, request: Request, form: Form) -> Response:
        try:
            player, scenario = player_name(form.get("player", "")), self._scenario(form)
        except UsageError as error:
            return self._front(request, form, 422, message=f"No game was started: {error}.")
        browser = request.cookies.get(_COOKIE) or secrets.token_hex(12)
        try:
            key = self._games.start(player, scenario, browser)
        except RlbenchError as error:
            return self._front(request, form, 503, message=f"No game was started: {error}.")
        response = RedirectResponse(f"/games/{key}", 303)
        response.set_cookie(_COOKIE, browser, _YEAR_IN_SECONDS, httponly=True)
        return response

    def show(self, key: str, against: str = "") -> Response:
        return self._game_page(self._find(key), against=against)

    def order(self, key: str, form: Form) -> Response:
        """The form names its week, so sending it again cannot order for the next."""
        game, most = self._find(key), self._beer.max_order
        week, typed = _whole_number(form.get("week", "")), form.get("order", "").strip()
        order = _whole_number(typed)
        if week == len(game.orders) + 1 and not self._is_over(game):
            if order is None or order > most:
                fault = f"“{typed:.20}” is not an order." if typed else "The order was empty."
                message = f"{fault} Type a whole number from 0 to {most}."
                return self._game_page(game, 422, message)
            self._games.place(game, order)
            game = self._find(key)
        if not week or week > len(game.orders):
            return self._game_page(game, 409, "That form was not this week's. Nothing was ordered.")
        if (placed := game.orders[week - 1]) != order:
            message = f"You had already ordered {placed} in week {week}, perhaps in another tab."
            return self._game_page(game, 409, f"{message} Nothing more was ordered.")
        if self._is_over(game):
            self._save(game)
        return RedirectResponse(f"/games/{key}", 303)

    def discard(self, key: str) -> Response:
        self._games.discard(key)
        return RedirectResponse("/", 303)

    def _scenario(self, form: dict[str, str]) -> str:
        if self._beer.scenario:
            return self._beer.scenario
        typed, chosen = form.get("scenario", "").strip(), form.get("published", "")
        if typed and chosen:
            raise UsageError("choose a published scenario or type one, not both")
        if not chosen:
            return scenario_name(typed) if typed else secrets.token_hex(8)
        published = {str(number): name for number, name in enumerate(scenarios(self._beer), 1)}
        if chosen not in published:
            raise UsageError(f"there is no published scenario {chosen:.20}")
        return published[chosen]

    def _find(self, key: str) -> Game:
        if game := self._games.find(key):
            return game
        raise HTTPException(
            404, "No such game. It was discarded, or began under other settings or --exports."
        )

    def _is_over(self, game: Game) -> bool:
        return len(game.orders) == self._beer.horizon

    def _save(self, game: Game) -> Path:
        if game.run and Path(game.run).exists():
            return Path(game.run)
        try:
            run = self._host.save_run(
                "human",
                benchmark={"scenario": game.scenario},
                algorithm={"sequence": game.orders, "player": game.player},
            )
        except RlbenchError as error:
            raise RlbenchError(
                f"your orders are kept, but the run could not be saved: {error}. "
                "Reload to try again"
            ) from None
        self._games.close(game, run)
        return run

    def _front(
        self, request: Request, form: dict[str, str], status: int = 200, message: str = ""
    ) -> Response:
        games = self._games.started_in(request.cookies.get(_COOKIE, ""))
        return self._pages.page("front", status, form=form, games=games, message=message)

    def _game_page(
        self, game: Game, status: int = 200, message: str = "", against: str = ""
    ) -> Response:
        record = record_of(self._beer, game.scenario, game.orders)
        if not self._is_over(game):
            # The scenario's name gives away its demand, so the page does not get it.
            charts = charts_of_play(record, self._beer.horizon)
            values: dict[str, Any] = {"key": game.key, "player": game.player, "charts": charts}
            return self._pages.page("week", status, record=record, message=message, **values)

        run = self._save(game)
        rivals = [rival for rival in self._host.rivals() if _is_fair(rival, game, run)]
        first = rivals[0].key if rivals[0].kind == "named" else _USUAL_RIVAL
        rival, theirs = next((r for r in rivals if r.key == (against or first)), None), None
        try:
            if rival is None:
                raise UsageError("it is not on offer")
            theirs = self._rivals_record(rival, game.scenario)
        except RlbenchError as error:
            message = f"That rival cannot play: {error}."
        label = rival.config["algorithm"].get("player", rival.label) if rival else ""
        charts = charts_of_both(record, theirs, label)
        values = {"rivals": rivals, "rival": rival, "label": label, "theirs": theirs, "run": run}
        return self._pages.page(
            "result", status, game=game, record=record, charts=charts, message=message, **values
        )

    def _rivals_record(self, rival: Rival, scenario: str) -> Record:
        """Each scenario is played once, since a language model's replies may be paid for."""
        with self._rivals_turn:
            if (played := (rival.key, scenario)) not in self._rivals_orders:
                player = self._host.player(rival)
                self._rivals_orders[played] = orders_of(self._beer, scenario, player)
        return record_of(self._beer, scenario, self._rivals_orders[played])

    def _refusal(self, request: Request, error: HTTPException) -> Response:
        response = self._pages.page("base", error.status_code, message=error.detail)
        response.headers.update(error.headers or {})
        return response

    def _failure(self, request: Request, error: RlbenchError) -> Response:
        return self._pages.page("base", 503, message=f"Something went wrong: {error}.")


def _whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"\d{1,9}", text) else None


def _is_fair(rival: Rival, game: Game, own_run: Path) -> bool:
    """A run that was made for one scenario, like a person's game, says nothing about another."""
    if rival.kind != "found":
        return True
    return rival.path != own_run and rival.config["benchmark"]["scenario"] in (None, game.scenario)

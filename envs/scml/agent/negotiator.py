"""An agent for the scml library that leaves its decisions to a policy, through the managers."""

import importlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from negmas import ResponseType, SAOResponse
from scml.oneshot import QUANTITY, TIME, UNIT_PRICE, OneShotSyncAgent, context
from scml.oneshot.rl.action import FlexibleActionManager
from scml.oneshot.rl.observation import FlexibleObservationManager

from . import dates, managers
from .contexts import CONSUMER, SUPPLIER, Place, place_in

Offers = Mapping[str, tuple[int, int, int] | None]
"""By partner. None where the agent makes the first offer."""

_END = SAOResponse(ResponseType.END_NEGOTIATION, None)


def load(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(importlib.import_module(module), attribute)


def library_managers(observation: str | None, action: str | None, role: float) -> tuple[Any, Any]:
    """Managers with the library's interfaces, each made from the role's context, or None."""
    if role == SUPPLIER:
        worlds = context.SupplierContext()
    elif role == CONSUMER:
        worlds = context.ConsumerContext()
    else:
        worlds = context.GeneralContext()
    # The discrete encoding always shows needs and negotiation time as 0.
    stock = (lambda it: FlexibleObservationManager(it, continuous=True), FlexibleActionManager)
    seeing, acting = (
        name and (default if name == "stock" else load(name))(worlds)
        for name, default in zip((observation, action), stock, strict=True)
    )
    return seeing, acting


class Desk:
    """One side of a factory's trade, in the managers' arrays."""

    def __init__(self, awi: Any, place: Place, *, selling: bool) -> None:
        self._awi, self._selling = awi, selling
        self.names = list(awi.my_consumers if selling else awi.my_suppliers)
        self.own = own = np.zeros(managers.OWN)
        self.partners = np.zeros((len(self.names), managers.COLUMNS))
        self._later = np.zeros((len(self.names), 2), np.int64)
        own[managers.ROLE], own[managers.PEERS], own[managers.PARTNERS] = place
        own[managers.RANK] = awi.all_consumers[awi.level].index(awi.agent.id) / place.peers
        own[managers.DAYS] = awi.n_steps

    def open_day(self) -> None:
        awi, own, issues = self._awi, self.own, self._issues
        prices = issues[UNIT_PRICE].min_value, issues[UNIT_PRICE].max_value
        own[managers.BEST_PRICE], own[managers.WORST_PRICE] = sorted(prices, reverse=self._selling)
        own[managers.DAY], own[managers.MOST] = awi.current_step, issues[QUANTITY].max_value
        market = awi.exogenous_contract_summary or [(awi.n_lines * len(self.names), 0)]
        managers.note_market(own, market[0][0], market[-1][0])
        own[managers.NEED] = self._need
        bought, sold = awi.trading_prices[awi.level : awi.level + 2]
        leftover = (awi.current_disposal_cost + awi.current_storage_cost) * bought
        shortfall, sale = awi.current_shortfall_penalty * sold, sold
        if ordered := awi.current_exogenous_output_quantity:
            sale = awi.current_exogenous_output_price / ordered
        cost = awi.profile.cost
        managers.open_day(own, self.partners, cost, leftover, shortfall, sale * (not self._selling))

    def close_day(self) -> float:
        self.own[managers.NEED] = self._need
        return managers.close_day(self.own)

    def receive(self, offers: Offers, progress: float) -> None:
        own, today = self.own, self._awi.current_step
        own[managers.NEED], own[managers.ROUND] = self._need, progress
        own[managers.OPENING] = not any(offers.values())
        self.partners[:, : managers.REPLY] = self._later[:] = 0
        for row, later, name in zip(self.partners, self._later, self.names, strict=True):
            row[managers.WAITING] = name in offers
            if offer := offers.get(name):
                row[managers.PRICE] = offer[UNIT_PRICE]
                if offer[TIME] == today:
                    row[managers.QUANTITY] = offer[QUANTITY]
                else:
                    later[:] = offer[QUANTITY], offer[TIME] - today

    def observe(self) -> np.ndarray:
        awi, obs = self._awi, np.empty(len(managers.OBSERVATIONS), np.float32)
        managers.observe(self.own, self.partners, obs)
        if awi.is_perishable:
            return obs
        booked, opposite = self._booked(self._selling), self._booked(not self._selling)
        stock = awi.current_inventory_input
        more = (
            self._selling,
            stock,
            sum(booked),
            sum(opposite),
            self._later[:, 0].sum(),
            len(booked),
        )
        return np.insert(obs, -len(managers.PLACE), more)

    def replies(self, offers: Offers, action: np.ndarray) -> dict[str, SAOResponse]:
        awi, action = self._awi, np.asarray(action, float).clip(-1, 1)
        delays = np.zeros(len(self.names), np.int64)
        if awi.is_perishable:
            managers.decide(self.own, self.partners, action)
        else:
            room = np.array([awi.n_lines, *self._booked(self._selling)])
            delays = dates.decide(self.own, self.partners, self._later, room, action)
        replies = dict.fromkeys(offers, _END)
        for name, row, delay in zip(self.names, self.partners, delays.tolist(), strict=True):
            quantity, price = int(row[managers.REPLY]), int(row[managers.REPLY_PRICE])
            if quantity == managers.ACCEPT:
                replies[name] = SAOResponse(ResponseType.ACCEPT_OFFER, offers[name])
            elif quantity != managers.END:
                offer = quantity, awi.current_step + delay, price
                replies[name] = SAOResponse(ResponseType.REJECT_OFFER, offer)
        return replies

    @property
    def _issues(self) -> Any:
        return self._awi.current_output_issues if self._selling else self._awi.current_input_issues

    @property
    def _need(self) -> int:
        """Never more than its lines can still produce today."""
        awi = self._awi
        if self._selling:
            return min(awi.needed_sales, awi.n_lines - awi.total_sales)
        held = awi.total_supplies + awi.current_inventory_input
        return min(awi.needed_supplies, awi.n_lines - held)

    def _booked(self, sales: bool) -> list[int]:
        awi = self._awi
        days = range(awi.current_step + 1, self._issues[TIME].max_value + 1)
        return [(awi.total_sales_at if sales else awi.total_supplies_at)(day) for day in days]


class Negotiator(OneShotSyncAgent):
    """A subclass gives `choose`. It is asked only when its answer is used."""

    observation_manager: str | None = None
    """`stock` or `module:callable`, in place of the default."""
    action_manager: str | None = None

    def choose(self, obs: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def init(self) -> None:
        awi = self.awi
        self.place = place = place_in([len(level) for level in awi.all_consumers[:-1]], awi.level)
        sides = [False] * (place.role != SUPPLIER) + [True] * (place.role != CONSUMER)
        self.desks = [Desk(awi, place, selling=selling) for selling in sides]
        self.regret = 0.0
        self._seeing, self._acting = library_managers(
            self.observation_manager, self.action_manager, place.role
        )
        self._has_seen = False

    def before_step(self) -> None:
        self._openings: dict[str, SAOResponse] | None = None
        for desk in self.desks:
            desk.open_day()

    def step(self) -> None:
        self.regret += sum(desk.close_day() for desk in self.desks)

    def first_proposals(self) -> dict:
        """The library also asks a factory that never opens, so `propose` makes the openings."""
        return {}

    def propose(self, negotiator_id: str, state: Any, dest: str | None = None) -> Any:
        if state.current_offer is not None:
            return super().propose(negotiator_id, state)
        if self._openings is None:
            mine = self.awi.current_nmis.items()
            called = (name for name, nmi in mine if nmi.annotation["caller"] == self.id)
            self._openings = self.answer(dict.fromkeys(called), 0.0)
        reply = self._openings.get(negotiator_id, _END)
        return reply.outcome if reply.response == ResponseType.REJECT_OFFER else None

    def counter_all(self, offers: Offers, states: Mapping[str, Any]) -> dict[str, SAOResponse]:
        if not offers:
            return {}
        passed = min(states[name].step / self.get_nmi(name).n_steps for name in offers)
        return self.answer(offers, passed)

    def answer(self, offers: Offers, progress: float) -> dict[str, SAOResponse]:
        replies: dict[str, SAOResponse] = {}
        for desk in self.desks:
            if not (own := {name: offers[name] for name in desk.names if name in offers}):
                continue
            desk.receive(own, progress)
            if self._acting:
                return self._acting.decode(self.awi, self.choose(self._observe(desk)))
            if desk.own[managers.NEED] > 0 or not self.awi.is_perishable:
                replies |= desk.replies(own, self.choose(self._observe(desk)))
        return replies

    def on_negotiation_success(self, contract: Any, mechanism: Any) -> None:
        terms = contract.agreement
        self._note_end(contract.partners, terms["quantity"], terms["unit_price"])

    def on_negotiation_failure(
        self, partners: list[str], annotation: Any, mechanism: Any, state: Any
    ) -> None:
        self._note_end(partners, 0, 0)

    def _note_end(self, parties: list[str], quantity: int, price: int) -> None:
        for desk in self.desks:
            for name in set(parties).intersection(desk.names):
                managers.note_end(desk.own, desk.partners, desk.names.index(name), quantity, price)

    def _observe(self, desk: Desk) -> np.ndarray:
        if not self._seeing:
            return desk.observe()
        look = self._seeing.encode if self._has_seen else self._seeing.make_first_observation
        self._has_seen = True
        return np.append(look(self.awi), self.place).astype(np.float32)

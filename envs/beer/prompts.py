"""The beer game in words, under SupplyChainBench's protocol for language models."""

import json
import re
from typing import Any

import numpy as np

from ..contract.dialogue import Chat, Dialogue, InvalidReplyError
from .observation import HISTORY, NAMES, NOW, PAST
from .settings import BeerSettings

_CHAINS = {
    "y": "a factory supplies a distributor, which supplies a wholesaler, which supplies two "
    "retailers (retailer_a and retailer_b), each with customers of its own",
    "serial": "a factory supplies a distributor, which supplies a wholesaler, which supplies a "
    "retailer, which serves the customers",
}
_LAST_NUMBER = re.compile(r"(\d+)\s*\}\s*\Z")


class BeerDialogue(Dialogue):
    reply_tokens, thinking_tokens = 192, 160

    def __init__(self, game: BeerSettings, agent: int) -> None:
        self._game, self._role = game, game.seats[agent]

    def chat(self, obs: np.ndarray) -> Chat:
        game, seen = self._game, _named(obs)
        week = seen["week"]
        report: dict[str, Any] = {name: seen[name] for name in NOW} | {
            "history": [
                {"week": week - ago} | {name: seen[f"{name}_{ago}"] for name in PAST}
                for ago in range(min(HISTORY, int(week) - 1), 0, -1)
            ],
            "horizon": game.horizon,
            "min_order": 0,
            "max_order": game.max_order,
            "role": self._role,
            "topology": game.topology,
        }
        if not game.shift:
            report |= {"holding_cost": game.holding_cost, "backlog_cost": game.backlog_cost}
        text = json.dumps(report, sort_keys=True, separators=(",", ":"))
        return Chat(self._briefing(), f'{text}\nReply with {{"quantity": N}} and nothing else.')

    def compact(self, obs: np.ndarray) -> str:
        seen = _named(obs)
        return (
            "Order enough beer to meet demand.\n"
            f"weeks left {seen['weeks_remaining']} demand {seen['incoming']} "
            f"position {seen['position']} order"
        )

    def answer(self, action: int) -> str:
        return json.dumps({"quantity": action})

    def action_in(self, answer: str) -> int:
        try:
            # As tuples, objects keep a repeated key and differ from arrays.
            pairs = json.loads(answer, object_pairs_hook=tuple)
        except (ValueError, RecursionError):
            raise InvalidReplyError("not one JSON object") from None
        if not isinstance(pairs, tuple) or [key for key, _ in pairs] != ["quantity"]:
            raise InvalidReplyError("not an object whose only key is quantity")
        quantity = pairs[0][1]
        if type(quantity) is not int or not 0 <= quantity <= self._game.max_order:
            raise InvalidReplyError(f"quantity is not an integer from 0 to {self._game.max_order}")
        return quantity

    def deciding_span(self, reply: str) -> tuple[int, int]:
        digits = _LAST_NUMBER.search(reply)
        assert digits
        return digits.span(1)

    def _briefing(self) -> str:
        game = self._game
        conditions = (
            "Delays, costs, demand and supply may be hidden from you, and may change during play."
            if game.shift
            else f"Each week costs you {game.holding_cost:g} for every unit in stock and "
            f"{game.backlog_cost:g} for every unit that you owe. An order takes "
            f"{_weeks(game.order_delay)} to reach a supplier, and goods take "
            f"{_weeks(game.shipping_delay)} to arrive once sent."
        )
        return (
            f"You are the {self._role} in a supply chain where {_CHAINS[game.topology]}. "
            f"You place one order a week for {_weeks(game.horizon)}. Keep your own total cost, "
            f"for holding stock and for owing goods, as low as you can. {conditions} "
            "A scripted rival may order more than it needs. In your weekly report, position is "
            "stock minus backlog plus goods on order, and incoming is what was ordered from you. "
            'Reply with one JSON object, {"quantity": N}, where N is your order: an integer from '
            f"0 to {game.max_order}. You may first think inside <think></think>, for at most "
            f"{self.thinking_tokens} tokens. Any other reply forfeits the game."
        )


def _named(obs: np.ndarray) -> dict[str, int | float]:
    # By way of text, so that a float32 charge of 0.1 is not shown as 0.10000000149.
    values = (float(str(value)) for value in obs)
    return {
        name: int(value) if value.is_integer() else value
        for name, value in zip(NAMES, values, strict=True)
    }


def _weeks(count: int) -> str:
    return f"{count} week{'s' * (count != 1)}"

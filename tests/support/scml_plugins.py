"""A user's own classes for the scml library. Only its process imports this."""

import numpy as np
from gymnasium import spaces
from negmas import ResponseType, SAOResponse
from scml.oneshot.agents import EqualDistOneShotAgent


class Needs:
    def __init__(self, context):
        self.context = context

    def make_space(self):
        return spaces.MultiDiscrete([11])

    def encode(self, awi):
        return np.array([max(awi.needed_sales, awi.needed_supplies, 0)])

    make_first_observation = encode


class Broken(Needs):
    def make_first_observation(self, awi):
        raise KeyError("no such column")


class AcceptOrQuit(Needs):
    def make_space(self):
        return spaces.Discrete(2)

    def decode(self, awi, action):
        reply = ResponseType.ACCEPT_OFFER if action else ResponseType.END_NEGOTIATION
        return {name: SAOResponse(reply, offer) for name, offer in awi.current_offers.items()}


class Acceptances:
    def before_action(self, awi):
        return 10

    def __call__(self, awi, action, info):
        return info * any(it.response == ResponseType.ACCEPT_OFFER for it in action.values())


class Crashing(EqualDistOneShotAgent):
    def counter_all(self, offers, states):
        raise IndexError

import json

import numpy as np
import pytest
from helpers import benchmark, seeds

from rlbench.envs.contract.dialogue import InvalidReplyError
from rlbench.runners.learners.llm.credit import decision_advantages, episode_advantages


def read(reply):
    def words(text):
        return len(text.split())

    return benchmark("beer").dialogue(0).read(reply, words(reply), words)


@pytest.mark.parametrize(
    ("reply", "order"),
    [
        ('{"quantity":0}', 0),
        (' \r\n{ "quantity" : 128 }\n', 128),
        ('<think>not {"quantity": 3}</think>\n{"quantity": 7}', 7),
        (f'<think>{"word " * 160}</think>{{"quantity": 7}}', 7),
    ],
)
def test_valid_replies(reply, order):
    assert read(reply) == order
    assert reply[slice(*benchmark("beer").dialogue(0).deciding_span(reply))] == str(order)


@pytest.mark.parametrize(
    "reply",
    [
        *(f'{{"quantity": {text}}}' for text in ("129", "-1", "true", "4.0", '"4"', "1e1", "04")),
        *("", "4", "{}", '[["quantity", 4]]', '{"Quantity": 4}', '{"quantity": 4, "why": 1}'),
        '{"quantity": 4, "quantity": 4}',
        '{"quantity": 4} Done.',
        '{"quantity": 4}{"quantity": 4}',
        '```json\n{"quantity": 4}\n```',
        '<think>never closed {"quantity": 4}',
        '<think>a</think><think>b</think>{"quantity": 4}',
        pytest.param(f'<think>{"word " * 161}</think>{{"quantity": 7}}', id="long thought"),
        pytest.param("[" * 100_000, id="nested"),
    ],
)
def test_invalid_replies(reply):
    with pytest.raises(InvalidReplyError):
        read(reply)


def test_a_reply_has_192_tokens_in_all():
    dialogue = benchmark("beer").dialogue(0)
    assert dialogue.read('{"quantity": 4}', 192, len) == 4
    with pytest.raises(InvalidReplyError, match="over 192"):
        dialogue.read('{"quantity": 4}', 193, len)


def test_the_report_is_the_observation():
    game = benchmark("beer")
    episodes = game.named_episode("4bcc33b98dd6ffda")
    episodes.step(np.array([[20]]))
    text = game.dialogue(0).chat(episodes.observe(0)[0]).user.splitlines()[0]
    report = json.loads(text)
    assert text == json.dumps(report, sort_keys=True, separators=(",", ":"))
    # Week 1: 12 + 4 - 8 leaves 8. Week 2: demands of 2 and 6, each plus 8, meet 8 + 4.
    first = {"week": 1, "incoming": 8, "received": 4, "order": 20, "stock": 8, "backlog": 0}
    assert report["history"] == [first | {"charge": 4}]
    assert (report["incoming"], report["backlog"], report["position"]) == (24, 12, 12)
    assert (
        game.dialogue(0).compact(episodes.observe(0)[0]).endswith("35 demand 24 position 12 order")
    )
    for _ in range(10):
        episodes.step(np.array([[20]]))
    report = json.loads(game.dialogue(0).chat(episodes.observe(0)[0]).user.splitlines()[0])
    assert [week["week"] for week in report["history"]] == list(range(4, 12))


def test_a_shift_suite_hides_delays_and_costs():
    plain, shifted = (
        "".join(game.dialogue(0).chat(game.episodes(seeds(1)).observe(0)[0]))
        for game in map(benchmark, ("beer", "beer_demand_shift"))
    )
    for fact in ("0.5", "2 weeks", "holding_cost"):
        assert fact in plain
        assert fact not in shifted


def test_an_invalid_reply_is_charged_to_every_window_that_holds_it():
    rewards = -np.array([[[1, 1, 1, 1], [2, 2, 2, 2], [3, 9, 9, 9.0]]])
    invalid = np.zeros(rewards.shape, bool)
    invalid[0, 2, 2] = True
    # Step 0: returns -2, -4, -12. Steps 1 and 2: two near 0 against -100,000. Step 3: two left.
    spread, half = (56 / 3) ** 0.5, 0.5**0.5
    expected = [[4 / spread, half, half, 1], [2 / spread, half, half, -1], [-6 / spread, -5, -5, 0]]
    np.testing.assert_allclose(episode_advantages(rewards, invalid, 2)[0], expected, atol=1e-4)


def test_replies_to_one_prompt_are_valued_as_whole_episodes_with_one_order_changed():
    game = benchmark("beer", horizon=12)
    actions = np.random.default_rng(0).integers(0, 60, (2, 3, 12))

    def play(orders):
        episodes, states, rewards = game.episodes(seeds(2)), [], []
        for week in range(12):
            states.append(episodes.state())
            rewards.append(episodes.step(orders[:, week, None].copy()).reward[:, 0])
        return episodes, states, np.array(rewards)

    found = decision_advantages(*play(actions[:, 0])[:2], actions, 5)
    assert found.any()
    for week in range(12):
        changed = (np.where(np.arange(12) == week, actions[:, n], actions[:, 0]) for n in range(3))
        returns = np.array([play(orders)[2][week : week + 5].sum(axis=0) for orders in changed])
        expected = (returns - returns.mean(axis=0)) / (returns.std(axis=0) + 1e-12)
        np.testing.assert_allclose(found[..., week], expected.T, atol=1e-9)

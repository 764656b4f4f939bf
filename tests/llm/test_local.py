"""Tiny models with random weights, and in the slow tests a small real one."""

import json
import shutil
import signal
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    benchmark,
    flip_a_bit,
    manifest,
    metrics,
    outcome,
    seeds,
    start,
    train_one,
    train_partly,
    wait_for,
)

import rlbench
from rlbench.runners.launch.signals import Stop
from rlbench.runners.learners.llm.prompted import Prompted
from rlbench.runners.learners.llm.settings import Sampling

COMPACT = "algorithm.prompt=compact", "algorithm.constrained=true"
SIZES = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "head_dim": 16,
    "initializer_range": 0.2,
    "eos_token_id": 0,
}


def save_model(folder, kind, **settings):
    """Its tokens are digits and the parts of a reply. Any other run of text is one token."""
    import tokenizers
    import torch
    import transformers

    vocabulary = {token: n for n, token in enumerate(["<end>", "?", *"0123456789}\n"])}
    words = tokenizers.Tokenizer(
        tokenizers.models.BPE(vocabulary, [], unk_token="?", fuse_unk=True)
    )
    words.decoder = tokenizers.decoders.Fuse()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=words, eos_token="<end>")
    tokenizer.add_tokens(['{"quantity": '])
    tokenizer.chat_template = "{{ messages[1].content[-90:] }}"
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, vocab_size=len(tokenizer), **SIZES, **settings)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("tiny"), "llama")


@pytest.fixture(scope="module")
def hybrid(tmp_path_factory):
    """Qwen3.5's architecture, in which most layers are recurrent."""
    linear = {f"linear_{name}": 4 for name in ("key_head_dim", "value_head_dim")}
    linear |= {f"linear_num_{name}_heads": 2 for name in ("key", "value")}
    layers = ["linear_attention", "full_attention"]
    folder = tmp_path_factory.mktemp("hybrid")
    return save_model(folder, "qwen3_5_text", layer_types=layers, **linear)


def small(model, algorithm, *more):
    few = "evaluation.points=2", "evaluation.validation_episodes=4", "evaluation.test_episodes=4"
    model = f"algorithm={algorithm}", f"algorithm.model={model}", "algorithm.dtype=float32"
    return "benchmark=beer", "benchmark.horizon=6", *model, *few, *more


def tuned(model, *more):
    groups = "algorithm.groups=2", "algorithm.group_size=3", "algorithm.minibatch_size=16"
    return small(model, "llm_grpo", *groups, "algorithm.lr=1e-2", *more)


def replies(run):
    lines = (run / "transcripts/test.wholesaler.jsonl").read_text().splitlines()
    return [json.loads(line)["reply"] for line in lines]


def decoder_and_obs(model, **settings):
    from rlbench.runners.learners.llm.local import decoder_for
    from rlbench.runners.learners.llm.model import Model

    algorithm, game = Prompted(model=str(model), dtype="float32", **settings), benchmark("beer")
    episodes, loaded = game.episodes(seeds(5)), Model(algorithm)
    for _ in range(3):
        episodes.step(np.array([[0], [9], [30], [70], [128]]))
    return decoder_for(algorithm, loaded, game, 0, 8), loaded.network, episodes.observe(0)


def test_top_p_keeps_the_fewest_tokens_that_reach_it():
    import torch

    from rlbench.runners.learners.llm.decoding import pick

    probabilities, chance = np.array([0.06, 0.6, 0.04, 0.3]), (np.arange(960) + 0.5) / 960
    logits = torch.tensor(0.7 * np.log(probabilities)).expand(960, 4)
    picked, log_probs = pick(logits, Sampling(0.7, 0.95), chance)
    assert np.bincount(picked).tolist() == [60, 600, 0, 300]
    np.testing.assert_allclose(np.exp(log_probs), probabilities[picked])
    assert set(pick(logits, Sampling(0, 0.95), chance)[0]) == {1}


@pytest.mark.parametrize("kind", ["tiny", "hybrid"])
def test_free_decoding_agrees_with_the_librarys_own(kind, request):
    import torch

    decoder, network, obs = decoder_and_obs(request.getfixturevalue(kind))
    decoder._prompt_tokens = lambda seen: tuple(2 + int(d) for d in str(abs(int(seen[4])) ** 3))
    for reply in decoder.draw(obs, Sampling(0, 1), np.random.default_rng(0)):
        alone = network.generate(torch.tensor([reply.prompt]), max_new_tokens=8, do_sample=False)
        assert tuple(alone[0].tolist()) == reply.prompt + reply.tokens
    drawn = decoder.draw(obs.repeat(3, axis=0), Sampling(2, 1), np.random.default_rng(0))
    assert len({len(reply.tokens) for reply in drawn}) > 1
    scored = decoder.log_probs(drawn, 2)[0].detach()
    np.testing.assert_allclose(scored, [reply.log_prob for reply in drawn], atol=1e-3)


@pytest.mark.parametrize("prompt", ["compact", "full"])
def test_constrained_decoding_is_a_distribution_over_all_orders(tiny, prompt):
    decoder, _, obs = decoder_and_obs(tiny, prompt=prompt, constrained=True, batch_size=2)
    every = [decoder.demonstration(obs[0], order) for order in range(129)]
    assert decoder.log_probs(every, 0.7)[0].exp().sum().item() == pytest.approx(1, abs=1e-5)
    for rows in (obs, obs[:1], obs[:1], obs[::-1]):  # Each draw finds what the last one cached.
        drawn = decoder.draw(rows.repeat(4, axis=0), Sampling(0.7, 0.95), np.random.default_rng(0))
        scored = decoder.log_probs(drawn, 0.7)[0].detach()
        np.testing.assert_allclose(scored, [reply.log_prob for reply in drawn], atol=1e-4)


def test_a_tree_gives_the_logits_and_gradients_of_separate_sequences(tiny):
    import torch

    from rlbench.runners.learners.llm.model import Model
    from rlbench.runners.learners.llm.tree import TokenTree

    model = Model(Prompted(model=str(tiny), dtype="float32"))
    sequences = [(1, 2, 3, 4), (1, 2, 5), (1, 2), (6, 2, 3), (1, 2, 5)]
    logits, rows = TokenTree(model).logits_after(sequences)
    apart = torch.stack([model.network(torch.tensor([each])).logits[0, -1] for each in sequences])
    torch.testing.assert_close(logits[rows], apart)
    weights = list(model.network.parameters())
    slopes = (torch.autograd.grad(each.square().mean(), weights) for each in (logits[rows], apart))
    torch.testing.assert_close(*slopes, atol=1e-4, rtol=1e-4)


def test_a_folder_counts_by_its_contents_and_must_hold_safetensors(tiny, hybrid):
    def fingerprint(folder, *more):
        return rlbench.train(*small(folder, "llm", *more), dry_run=True)[0].fingerprint

    copy = Path(shutil.copytree(tiny, "copy"))
    assert fingerprint(copy) == fingerprint(tiny)
    run = train_one(*small(copy, "llm", *COMPACT))
    flip_a_bit(copy / "model.safetensors")
    assert fingerprint(copy) != fingerprint(tiny)
    with pytest.raises(rlbench.UsageError, match="not those of revision"):
        rlbench.load_policy(run)
    (copy / "model.safetensors").rename(copy / "pytorch_model.bin")
    with pytest.raises(rlbench.UsageError, match="no safetensors weights"):
        fingerprint(copy)
    with pytest.raises(rlbench.UsageError, match="full attention"):
        fingerprint(hybrid, *COMPACT)


@pytest.mark.parametrize(
    "more",
    [
        (
            "steps=180",
            "algorithm.scenarios=['0123456789abcdef','aaaaaaaaaaaaaaaa','b0b0b0b0b0b0b0b0']",
        ),
        (
            *COMPACT,
            "steps=60",
            "algorithm.grouping=decision",
            "algorithm.anneal=true",
            "algorithm.warm_start={teacher:forecast_rule,steps:24,episodes:2,noise:5}",
        ),
    ],
    ids=["free", "constrained"],
)
def test_a_resumed_run_is_bit_identical(tiny, more, monkeypatch):
    from rlbench.runners.learners.llm.local import LocalPolicy

    unbroken = train_one(*tuned(tiny, *more), exports="unbroken")
    for _ in range(2):
        train_partly(*tuned(tiny, *more), updates=1)
    stop = Stop()
    with monkeypatch.context() as patch:
        patch.setattr(LocalPolicy, "record_in", lambda *_: setattr(stop, "requested", True))
        (stopped,) = rlbench.train(*tuned(tiny, *more), stop=stop)
    assert stopped.status == "partial"
    assert stopped.steps > metrics(stopped.path)[-1]["step"]  # Its validation is still due.
    run = train_one(*tuned(tiny, *more))
    assert outcome(run) == outcome(unbroken)
    assert replies(run) == replies(unbroken)
    assert manifest(run)["resume"] == "exact"


@pytest.mark.parametrize("grouping", ["episode", "decision"])
def test_grpo_learns(tiny, grouping):
    """With dear stock and a rich start, the best order is 0."""
    game = "benchmark.start_stock=300", "benchmark.horizon=2", "algorithm.group_size=16"
    steps = f"steps={12 * (64 if grouping == 'episode' else 4)}"
    more = f"algorithm.grouping={grouping}", "algorithm.minibatch_size=64"
    run = train_one(*tuned(tiny, *COMPACT, *game, steps, *more, "algorithm.lr=3e-3"))
    before, after = metrics(run)[0]["score"], metrics(run)[-1]["score"]
    best = metrics(
        train_one(
            *game[:2],
            "benchmark=beer",
            "evaluation.validation_episodes=4",
            "algorithm=constant_order",
            "algorithm.order=0",
        )
    )[0]["score"]
    assert best - after < 0.3 * (best - before)


def test_a_warm_start_teaches_the_reply_and_only_its_digits_are_scored(tiny):
    warm = "algorithm.warm_start={teacher:constant_order,steps:720,episodes:4,lr:1e-2}"
    run = train_one(*tuned(tiny, warm, "steps=720", "algorithm.temperature=0"))
    assert metrics(run)[0]["forfeited"] == 4
    assert replies(run) == ['{"quantity": 30}'] * 24
    assert "supervised warm start from constant_order" in rlbench.status(run)[0].departures
    decoder, _, obs = decoder_and_obs(tiny)
    written = [(token, -1.0) for token in decoder.demonstration(obs[0], 30).tokens]
    reply = decoder._judged((), written)
    assert (reply.action, reply.scored, reply.log_prob) == (30, (1, 2), -2.0)


def test_the_adapter_opens_in_peft_and_plays_the_same(tiny):
    run = train_one(*tuned(tiny, *COMPACT, "steps=72", "algorithm.lora.last_layers=1"))
    assert "adapter/adapter_model.safetensors" in manifest(run)["artifacts"]
    adapted = train_one(*small(tiny, "llm", *COMPACT, f"algorithm.adapter={run}/adapter"))
    assert replies(run) == replies(adapted) != replies(train_one(*small(tiny, "llm", *COMPACT)))
    out = Path(rlbench.export(run).out)
    for name in ("adapter_config.json", "adapter_model.safetensors"):
        assert (out / name).read_bytes() == (run / "adapter" / name).read_bytes()
    (fresh,) = rlbench.evaluate(run, suite="fresh").runs
    assert fresh.metrics["cost"].mean == pytest.approx(-manifest(run)["result"]["score"])


def test_the_published_recipe_runs_on_its_architecture(hybrid):
    model = (
        f"algorithm.model={hybrid}",
        "algorithm.device=cpu",
        "algorithm.groups=1",
        "evaluation.validation_episodes=1",
    )
    run = train_one("experiment=beer_llm_qwen", *model, "steps=1", "evaluation.test_episodes=1")
    assert metrics(run)[-1]["learner"]["gradient_norm"] > 0
    assert manifest(run)["result"]["departures"] == []


@pytest.mark.slow
def test_a_real_model_is_stopped_and_killed_and_ends_bit_identical():
    short = "benchmark.horizon=5", "algorithm.groups=1", "steps=15", "evaluation.points=3"
    few = "evaluation.validation_episodes=1", "evaluation.test_episodes=1"
    overrides = "experiment=beer_llm", *short, *few, "checkpoint.every_seconds=0"
    unbroken = train_one(*overrides, exports="unbroken")
    run = Path(rlbench.train(*overrides, dry_run=True)[0].path)
    for step, number, code in [(5, signal.SIGTERM, 75), (10, signal.SIGKILL, -signal.SIGKILL)]:
        process = start("train", *overrides)
        wait_for((run / f"transcripts/validation_{step}.wholesaler.jsonl").exists, process)
        process.send_signal(number)
        process.communicate()
        assert process.returncode == code
    assert outcome(train_one(*overrides)) == outcome(unbroken)
    assert len(manifest(run)["identity"]["algorithm"]["settings"]["model_revision"]) == 40

"""Measure the tic-tac-toe API, and the same game in process.

python perf/web.py [speed] [memory] [crowd]
"""

import contextlib
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np

from rlbench.envs.contract import Benchmark
from rlbench.envs.sampling import sample
from rlbench.envs.tictactoe import TicTacToeBot, TicTacToeWeb


class Server:
    """`rlbench serve tictactoe`, read through Linux's /proc."""

    def __init__(self, url: str, process: int, exports: Path) -> None:
        self.benchmark, self._exports = TicTacToeWeb(url=url), exports
        self._stat = Path(f"/proc/{process}/stat")

    def usage(self) -> tuple[float, float]:
        """CPU seconds, and resident MiB."""
        fields = self._stat.read_text().rpartition(")")[2].split()
        seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        return seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def saved(self) -> int:
        return sum(1 for _ in self._exports.rglob("*.ttl"))


@contextlib.contextmanager
def served() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as exports:
        line = ["serve", "tictactoe", "--port", "0", "--exports", exports]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen([sys.executable, "-m", "rlbench", *line], **pipes) as process:
            try:
                yield Server(process.stdout.readline().strip(), process.pid, Path(exports))
            finally:
                process.terminate()


def random_play(benchmark: Benchmark, batch: int = 1, seed: int = 0) -> Iterator[np.ndarray]:
    """After each step, the rewards of the games that it ended."""
    rng = np.random.default_rng(seed)
    episodes = benchmark.episodes(rng.integers(2**64, size=batch, dtype=np.uint64))
    while True:
        episodes.observe(0)
        step = episodes.step(sample(episodes.legal(0), rng)[:, None])
        if len(ended := np.flatnonzero(step.ended)):
            episodes.reset(ended, rng.integers(2**64, size=len(ended), dtype=np.uint64))
        yield step.reward[ended, 0]


def games(play: Iterator[np.ndarray], count: int) -> list[float]:
    return list(itertools.islice(itertools.chain.from_iterable(play), count))


def speed() -> None:
    for batch in (128, 1024):
        play, steps = random_play(TicTacToeBot(), batch), 1_000_000 // batch
        games(play, batch)
        start = time.process_time()
        for _ in range(steps):
            next(play)
        rate = steps * batch / (time.process_time() - start)
        print(f"in process, {batch} at a time: {rate:,.0f} of the agent's moves a CPU second")
    _time_games("the run's own server", TicTacToeWeb(), None)
    with served() as server:
        _time_games("rlbench serve", server.benchmark, server)


def _time_games(label: str, benchmark: Benchmark, server: Server | None, count: int = 500) -> None:
    def clocks() -> np.ndarray:
        cpu = time.process_time() + (server.usage()[0] if server else 0)
        return np.array([time.perf_counter(), cpu])

    play = random_play(benchmark)
    games(play, 10)
    start = clocks()
    games(play, count)
    wall, cpu = count / (clocks() - start)
    print(
        f"{label}: {wall:.0f} games a second at load {os.getloadavg()[0]:.1f}, "
        f"{cpu:.0f} a CPU second of client and server together"
    )


def memory(clients: int = 8) -> None:
    """Only the server is measured, so these clients read plain JSON."""

    def play(count: int) -> None:
        with contextlib.closing(HTTPConnection(urlsplit(server.benchmark.url).netloc)) as link:

            def first_form(method: str, url: str, body: bytes | None = None) -> tuple[str, str]:
                link.request(method, "/" + url.split("/", 3)[-1], body)
                form = json.load(link.getresponse())["forms"][0]
                return form["htv:methodName"], form["href"]

            form = first_form("GET", server.benchmark.url)
            for _ in range(count):
                form = first_form(*form, b'{"@id": "urn:rlbench:perf"}')
                while form[0] == "PUT":
                    form = first_form(*form)

    with served() as server, ThreadPoolExecutor(clients) as pool:
        for _ in range(10):
            list(pool.map(play, [2000 // clients] * clients))
            print(f"{server.saved():,} games saved: {server.usage()[1]:.1f} MiB", flush=True)


def crowd(clients: int = 32, each: int = 20) -> None:
    with served() as server, ThreadPoolExecutor(clients) as pool:

        def results(benchmark: Benchmark, seed: int) -> list[float]:
            return games(random_play(benchmark, seed=seed), each)

        played = list(pool.map(results, [server.benchmark] * clients, range(clients)))
        alike = played == [results(TicTacToeBot(), seed) for seed in range(clients)]
        print(f"{clients} clients: {server.saved()} of {clients * each} games saved", end=", ")
        print("with the results of the same games in process" if alike else "with WRONG results")


if __name__ == "__main__":
    parts = {"speed": speed, "memory": memory, "crowd": crowd}
    for name in sys.argv[1:] or parts:
        parts[name]()

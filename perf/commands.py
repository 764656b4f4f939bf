"""Time whole commands on a small and a large case, on one core.

It imports nothing large, since a process's peak memory includes its parent's.
"""

import tempfile
from pathlib import Path

from timing import RLBENCH, on_cores, timed

COMMANDS = {
    "verify nashconv": ("stag_hunt", "classic_3"),
    "verify nashconv --method learned --steps 20000 --episodes 200": ("stag_hunt", "territory"),
    "verify satisfaction": ("stag_hunt", "harvest"),
    "verify alpharank": ("stag_hunt", "classic_3"),
    "verify integrity": ("stag_hunt", "harvest"),
    "evaluate --episodes 256": ("stag_hunt", "harvest"),
    "compare": ("stag_hunt", "harvest"),
    "replay": ("stag_hunt", "territory"),
    "status": ("stag_hunt", "harvest"),
}


def main() -> None:
    def cell(benchmark: str, *line: object, **variables: str) -> str:
        seconds, megabytes, _ = timed(*RLBENCH, *line, **variables)
        return f"{benchmark} {seconds:.1f} s, {megabytes:.0f} MB"

    with tempfile.TemporaryDirectory() as folder:
        exports = "--exports", f"{folder}/exports"
        brief = "steps=20_000", "evaluation={points:1,validation_episodes:32,test_episodes:32}"
        for label in ("first", "later"):
            line = "train", "algorithm=ippo", *brief, "--exports", f"{folder}/{label}"
            cells = [
                cell(name, *line, f"benchmark={name}", RLBENCH_CACHE=f"{folder}/{name}")
                for name in ("classic_2", "harvest")
            ]
            print(f"train, {label} invocation: {'; '.join(cells)}", flush=True)
        names = {name for pair in COMMANDS.values() for name in pair}
        cell("", "train", f"benchmark={','.join(names)}", "algorithm=ippo,random", *brief, *exports)
        for command, benchmarks in COMMANDS.items():
            together = command in ("verify alpharank", "compare", "status")
            options = exports * together
            cells = []
            for name in (benchmarks[0], *benchmarks):  # The first loads or compiles what is shared.
                runs = Path(exports[1], name, "" if together else "ippo")
                cells.append(cell(name, *command.split(), runs, *options))
            print(f"{command}: {'; '.join(cells[1:])}", flush=True)
    print(*(cell(word, word) for word in ("--help", "list")), sep="\n")


if __name__ == "__main__":
    with on_cores(1):
        main()

"""A real Slurm cluster of one node, in a network of its own, and a learner that can be held."""

import contextlib
import os
import re
import shlex
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from helpers import FEW_EPISODES, metrics

CLIENTS = ("sbatch", "squeue", "scontrol", "scancel", "sinfo")
DAEMONS = ("munged", "slurmctld", "slurmd")
SEARCH = os.pathsep.join([os.environ["PATH"], "/usr/sbin", "/sbin"])

CONFIG = """
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
AuthInfo=socket={home}/munge.sock
SlurmUser=root
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/slurmctld.pid
SlurmdPidFile={home}/slurmd.pid
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
MessageTimeout=60
KillWait=120
ReturnToService=2
MaxArraySize=4
PreemptType=preempt/partition_prio
PreemptMode=REQUEUE
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4 RealMemory=1000
PartitionName=main Nodes=localhost Default=YES
PartitionName=fragile Nodes=localhost PreemptMode=CANCEL
PartitionName=gentle Nodes=localhost PreemptMode=CANCEL GraceTime=3600
PartitionName=urgent Nodes=localhost PriorityTier=2 PreemptMode=OFF
PartitionName=closed Nodes=localhost State=DOWN
"""
# Slurm resolves no name unless some interface other than the loopback has an address.
NETWORK = """
hostname localhost
ip link set lo up
ip link add spare type dummy || ip link add spare type veth peer name other
ip address add 192.0.2.1/32 dev spare
ip link set spare up
echo ready
exec cat
"""

PACED = """
import os, signal, time
from rlbench.runners.learners.q_learning import QLearning

class Paced(QLearning):
    def learner(self, *arguments):
        if os.path.exists("stall"):  # A start that takes all the time there is.
            warned, handler = [], signal.getsignal(signal.SIGUSR1)
            signal.signal(signal.SIGUSR1, lambda *how: warned.append(handler(*how)))
            open("stalled", "w").close()
            while not warned:
                time.sleep(0.05)
        learner = super().learner(*arguments)
        update = learner.update

        def paced():
            if os.path.exists("hold"):
                time.sleep(0.3)
            return update()

        learner.update = paced
        return learner
"""


def paced_sweep(config_dir):
    """Overrides for runs that take ten minutes while a file `hold` exists, or else a second."""
    (config_dir / "algorithm").mkdir(parents=True)
    (config_dir / "algorithm/paced.yaml").write_text("_target_: paced_learner.Paced\n")
    (config_dir / "paced_learner.py").write_text(PACED)
    size = "steps=64_000", "algorithm.envs=8", "algorithm.rollout_length=4"
    return "benchmark=classic_2", "algorithm=paced", *size, *FEW_EPISODES


def until(condition, seconds=240):
    """Like `wait_for`, for conditions that cost a process each."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.2)
    return value


def until_training(*folders):
    until(lambda: all(metrics(folder) for folder in folders))
    time.sleep(0.7)


class Cluster:
    def __init__(self, home):
        self.bin = home / "bin"

    def __call__(self, client, *arguments):
        line = [self.bin / client, *map(str, arguments)]
        done = subprocess.run(line, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def queue(self):
        lines = self("squeue", "--array", "--noheader", "--format=%i %T").splitlines()
        return dict(line.split() for line in lines)

    def field(self, job, name):
        return re.search(rf"\b{name}=(\S*)", self("scontrol", "show", "job", job))[1]

    def until_requeued(self, *jobs):
        until(lambda: all(self.queue().get(job, "PENDING") == "PENDING" for job in jobs))
        assert set(jobs) <= set(self.queue()), self.logs()

    def release(self, *jobs):
        """Slurm holds a requeued job back for two minutes."""
        for job in jobs:
            self("scontrol", "update", f"job={job}", "StartTime=now+2", "TimeLimit=60")

    def drain(self):
        until(lambda: not self.queue())

    def clear(self):
        self("scancel", "--user=root")
        self.drain()

    def logs(self):
        return "".join(path.read_text() for path in sorted(Path().rglob("*.log")))


@contextlib.contextmanager
def running_cluster(home):
    if os.geteuid():
        pytest.skip("starting Slurm needs root")
    needed = (*CLIENTS, *DAEMONS, "unshare", "nsenter", "ip")
    found = {name: shutil.which(name, path=SEARCH) for name in needed}
    if missing := [name for name in needed if not found[name]]:
        pytest.skip(f"Slurm, munge and iproute2 are needed; missing: {', '.join(missing)}")
    with contextlib.ExitStack() as stack:

        def start(*line, **options):
            process = subprocess.Popen(line, env=os.environ | {"PATH": SEARCH}, **options)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        # The daemons listen on every interface, so they get a network with no way out.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        holder = start(found["unshare"], "-n", "-u", "sh", "-ec", NETWORK, **pipes)
        if not holder.stdout.readline():
            pytest.skip(f"no private network can be made: {holder.stderr.read().decode()}")

        cluster = Cluster(home)
        for folder in (cluster.bin, home / "state", home / "spool"):
            folder.mkdir()
        (home / "slurm.conf").write_text(CONFIG.format(home=home))
        enter = [found["nsenter"], f"--target={holder.pid}", "-n", "-u"]
        enter += ["env", f"SLURM_CONF={home}/slurm.conf"]
        for name in CLIENTS:
            line = shlex.join([*enter, found[name]])
            (cluster.bin / name).write_text(f'#!/bin/sh\nexec {line} "$@"\n')
            (cluster.bin / name).chmod(0o755)

        (home / "munge.key").write_bytes(os.urandom(128))
        (home / "munge.key").chmod(0o600)
        files = [f"--{kind}-file={home}/munge.{kind}" for kind in ("key", "pid", "seed", "log")]
        log = stack.enter_context((home / "daemons.txt").open("w"))
        output = {"stdout": log, "stderr": log, "cwd": home}
        start(*enter, "munged", "-F", "-f", f"--socket={home}/munge.sock", *files, **output)
        until((home / "munge.sock").exists)
        start(*enter, "slurmctld", "-D", **output)
        start(*enter, "slurmd", "-D", "-N", "localhost", **output)
        ask = [cluster.bin / "sinfo", "--noheader", "--format=%T"]
        until(lambda: b"idle" in subprocess.run(ask, capture_output=True).stdout)
        yield cluster

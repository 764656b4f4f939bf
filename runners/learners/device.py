"""Where an algorithm's networks are trained. Reading these settings imports no PyTorch."""

import contextlib
from collections.abc import Iterator

from pydantic import Field

from ...envs.contract import Algorithm
from ...errors import UsageError


class DeviceAlgorithm(Algorithm):
    device: str = Field("cpu", pattern=r"^(cpu|cuda(:\d+)?)$")

    @property
    def resumes_exactly(self) -> bool:
        return self.device == "cpu"

    def check_machine(self) -> None:
        if self.device != "cpu":
            import torch

            if int(self.device.partition(":")[2] or 0) >= torch.cuda.device_count():
                raise UsageError(f"this machine has no device {self.device}")


@contextlib.contextmanager
def pytorch_training() -> Iterator[None]:
    """Gradients on, and one thread: sums depend on the thread count, and results must not."""
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.enable_grad():
            yield
    finally:
        torch.set_num_threads(threads)

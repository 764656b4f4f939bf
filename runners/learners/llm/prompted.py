"""`algorithm=llm`: a local or hosted model, played as it is."""

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from ....envs.agents.baseline import Baseline
from ....envs.contract import Benchmark, Policy, State
from ....errors import UsageError
from . import sources
from .endpoint_settings import EndpointSettings

if TYPE_CHECKING:
    from .model import Model

_LOCAL_ONLY = ("model_revision", "adapter", "device", "dtype", "constrained", "batch_size")
_CALLING = ("concurrency", "timeout", "retries")


class Prompted(EndpointSettings, Baseline):
    unfingerprinted: ClassVar[tuple[str, ...]] = _CALLING

    adapter: str | None = Field(None, min_length=1)
    """A PEFT adapter: a name on the Hub, or a folder."""
    adapter_revision: str | None = None

    @property
    def resumes_exactly(self) -> bool:
        return super().resumes_exactly and not self.endpoint

    @property
    def libraries(self) -> tuple[str, ...]:  # type: ignore[override]
        """An upgrade that a hosted model never sees must not have it paid for again."""
        return () if self.endpoint else super().libraries

    def departures(self) -> list[str]:
        changed = [f"request changes {', '.join(self.request)}"] if self.request else []
        return super().departures() + changed

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Policy:
        if self.endpoint:
            from .hosted import HostedPolicy

            return HostedPolicy(self, benchmark, agent)
        from .local import LocalPolicy

        return LocalPolicy(self, self._loaded, benchmark, agent)

    @cached_property
    def _loaded(self) -> "Model":
        """Once for all seats."""
        from .model import Model

        model = Model(self)
        if self.adapter:
            revision = str(self.adapter_revision)
            model.open_adapter(sources.fetch(self.adapter, revision, sources.ADAPTER_CONFIG))
        return model

    def _pin_sources(self) -> None:
        unused = _LOCAL_ONLY if self.endpoint else ("request", *_CALLING)
        for name in unused:
            default = type(self).model_fields[name].get_default(call_default_factory=True)
            if getattr(self, name) != default:
                raise UsageError(f"{name} has no effect with{'out' * (not self.endpoint)} endpoint")
        if fixed := self.request.keys() & {"model", "messages", "stream", "n"}:
            raise UsageError(f"request cannot change {', '.join(sorted(fixed))}")
        if not self.endpoint:
            super()._pin_sources()
        if self.adapter:
            self._pin("adapter", sources.ADAPTER_CONFIG)

"""Where a hosted model is, and how it is called."""

from urllib.parse import urlsplit

from pydantic import Field, JsonValue, field_validator

from ....errors import UsageError
from .settings import LanguageAlgorithm


class EndpointSettings(LanguageAlgorithm):
    endpoint: str | None = None
    """The base URL of an OpenAI-compatible API. `model` is then its name there."""
    request: dict[str, JsonValue] = Field(default_factory=dict)
    """More fields for each request. A null removes one."""
    concurrency: int = Field(4, ge=1, le=256)
    timeout: float = Field(120.0, gt=0, le=3600)
    """Seconds for one call."""
    retries: int = Field(8, ge=0, le=100)
    """Of a call that got no reply. An invalid reply is never retried."""

    @field_validator("endpoint")
    @classmethod
    def _plain_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        # No message repeats the URL, in case there is a key in it.
        if set(url) & set("@?#"):
            raise UsageError("a URL is stored, so it takes no login or query. Set OPENAI_API_KEY")
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise UsageError("expected a base URL, such as https://api.openai.com/v1")
        return base_url(url)


def base_url(url: str) -> str:
    return url.strip().rstrip("/").removesuffix("/chat/completions")

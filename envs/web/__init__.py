"""What every site shares. Only `server` and `guards` need the extra `web`."""

from .host import Host, Player, Rival

__all__ = ["Host", "Player", "Rival"]

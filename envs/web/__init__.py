"""What sites and their clients share. All but `host` and `linked` need the extra `web`."""

from .host import Host, Player, Rival

__all__ = ["Host", "Player", "Rival"]

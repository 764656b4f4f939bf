"""`rlbench export`."""


def export() -> None:
    raise NotImplementedError

"""`rlbench serve`."""


def serve() -> None:
    raise NotImplementedError

"""The periods of all two-digit octal games, on a local Dask cluster."""

import marienbad
from dask.distributed import Client


def look(rule: str) -> marienbad.Period:
    # The cluster already uses every core.
    return marienbad.period(rule, to=20_000, threads=1)


if __name__ == "__main__":
    rules = [f"0.{code:02o}" for code in range(1, 64)]
    with Client(host="127.0.0.1", dashboard_address=None) as client:  # type: ignore[no-untyped-call]
        for found in client.gather(client.map(look, rules)):
            print(found.rule, found.period or f"none up to {found.checked_to}")

#!/usr/bin/python3
"""Run every workload in Hillock and in its peers, one after the other, and print the ratios.

Usage: ratios.py BUILD_FOLDER
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

WORKLOADS = "start sigmoid poisson raster trajectory image poisson-draws normal-draws walsh-2d dct-2d rank".split()
ROUNDS = 3
Timing = dict[str, Any]
Pair = tuple[Timing, Timing]


def timings(*command: str | Path) -> list[Timing]:
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def best_peer(workload: str) -> Timing:
    peers = timings(sys.executable, Path(__file__).with_name("peers.py"), workload)
    return min(peers, key=lambda peer: float(peer["median_ms"]))


def ratio(ours: Timing, peer: Timing) -> float:
    return float(peer["median_ms"] / ours["median_ms"])


def print_row(ours: Timing, peer: Timing) -> None:
    def time(timing: Timing) -> str:
        memory = f", {timing['rss_mb']:.0f} MB" if "rss_mb" in timing else ""
        return f"{timing['median_ms']:.3g}{memory}"

    cells = [f"`{ours['workload']}`", time(ours), f"{ours['p99_ms']:.3g}", peer["peer"], time(peer)]
    print("|", " | ".join(cells), f"| {ratio(ours, peer):.1f} |")


def one_round(build: Path) -> list[Pair]:
    pairs = [(timings(build / "hillock_bench", workload)[0], best_peer(workload)) for workload in WORKLOADS]
    one_chart = best_peer("poisson")
    lessons = json.loads(subprocess.check_output([build / "hillock", "--list"]))
    return pairs + [(timings(build / "hillock_bench", f"lesson:{each['id']}")[0], one_chart) for each in lessons]


def main(build: Path) -> None:
    print("| Workload | Hillock, ms | 99th percentile | Best peer | Peer, ms | Ratio |\n|---|---|---|---|---|---|")
    # A busy moment spoils one round, so each workload's middle ratio is the one that counts.
    for rounds in zip(*(one_round(build) for _ in range(ROUNDS))):
        print_row(*sorted(rounds, key=lambda pair: ratio(*pair))[ROUNDS // 2])


if __name__ == "__main__":
    main(Path(sys.argv[1]))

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
Timing = dict[str, Any]


def timings(*command: str | Path) -> list[Timing]:
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def best_peer(workload: str) -> Timing:
    peers = timings(sys.executable, Path(__file__).with_name("peers.py"), workload)
    return min(peers, key=lambda peer: float(peer["median_ms"]))


def print_row(ours: Timing, peer: Timing) -> None:
    def time(timing: Timing) -> str:
        memory = f", {timing['rss_mb']:.0f} MB" if "rss_mb" in timing else ""
        return f"{timing['median_ms']:.3g}{memory}"

    ratio = peer["median_ms"] / ours["median_ms"]
    cells = [f"`{ours['workload']}`", time(ours), f"{ours['p99_ms']:.3g}", peer["peer"], time(peer), f"{ratio:.1f}"]
    print("|", " | ".join(cells), "|", flush=True)


def main(build: Path) -> None:
    print("| Workload | Hillock, ms | 99th percentile | Best peer | Peer, ms | Ratio |\n|---|---|---|---|---|---|")
    for workload in WORKLOADS:
        print_row(timings(build / "hillock_bench", workload)[0], best_peer(workload))
    one_chart = best_peer("poisson")
    for lesson in json.loads(subprocess.check_output([build / "hillock", "--list"])):
        print_row(timings(build / "hillock_bench", f"lesson:{lesson['id']}")[0], one_chart)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

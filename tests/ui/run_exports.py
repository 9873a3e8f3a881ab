"""Runs each exported N.py in a folder, and compares its variables with core's results in N.json."""
import contextlib
import io
import json
import os
import sys
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

Variables = dict[str, Any]

# What each program must leave behind. Any other result that it names is compared too.
MAIN_RESULTS = {
    "neuron": "sum output sample_mean sample_sd",
    "noise": "variance sd poisson_interval gaussian_interval gaussian_corrected gaussian_negative largest_gap",
    "sampling": "true_mean true_variance sample_mean sample_variance values counts",
    "network": "sum output noisy_output rank null_space",
    "state-space": "state length",
    "projection": "dot z z_minus_x signed_length cosine angle distance",
    "similarity": "sum scaled dot norm_a norm_b unit_a cosine angle distance correlation_distance orthonormal",
    "codes": "patterns gram recognisable candidates accuracy",
    "basis": "spectrum reconstruction error rank orthogonal orthonormal complete independent",
    "images": "pixels spectrum reconstruction rms_error energy_kept",
    "inhibition": "response stable filtered",
    "memory": "W recall match",
    "spiking": "rate spike_times measured_rate",
}


def left_to_chance(lesson: str, inputs: Variables) -> list[str]:
    """The results that depend on the draws, which are NumPy's own."""
    noisy = inputs.get("sigma", 0) > 0 or inputs.get("noise_kind") == "poisson"
    if lesson == "sampling":  # Only a hat's bins are fixed; the others follow the draws.
        bins = [] if inputs["source"] in ("hat", "uniform") else ["values", "probabilities", "bin_width"]
        return ["sample_mean", "sample_variance", "counts", *bins]
    if lesson == "memory" and 0 < inputs["damage"] < 1:
        return ["W", "recall", "match"]
    return ["sample_mean", "sample_sd", "noisy_output", "spike_times", "measured_rate"] if noisy else []


def agree(key: str, found: Any, expected: Any, scale: float) -> bool:
    if found is None or expected is None:
        return found is expected
    a, b = np.array(found, dtype=float), np.array(expected, dtype=float)
    if a.size == 0 or b.size == 0:
        return a.size == b.size
    if key == "null_space":  # Any orthonormal rows will do, if they span the same space.
        a, b = a.T @ a, b.T @ b
    tolerance = 0.015 if key == "accuracy" else 1e-9 * abs(b).max() + 1e-12 * scale
    return a.shape == b.shape and bool(abs(a - b).max() <= tolerance)


def faults(path: Path, core: Variables) -> Iterator[str]:
    lesson, inputs = core["lesson"], core["inputs"]
    # Plots are slow, so only the scenes most likely to break one are plotted, and only some are drawn.
    draws = "HILLOCK_THOROUGH" in os.environ or core["scene"] in ("defaults", "awkward 1")
    plots = draws or core["scene"].startswith("awkward") or any(
        key in core["undefined"] for key in MAIN_RESULTS[lesson].split())
    program = path.read_text(encoding="utf-8")
    found: Variables = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(program if plots else program.partition("\n# Plot\n")[0], path, "exec"), found)
    if draws:
        found["fig"].canvas.draw()
    plt.close("all")

    yield from (f"{key} is missing" for key in MAIN_RESULTS[lesson].split() if key not in found)
    # Where large numbers cancel, their rounding is left.
    scale = max([1.0] + [np.abs(value).max() for key, value in inputs.items()
                         if key != "seed" and np.size(value) and np.array(value).dtype.kind in "if"])
    for key in core["results"].keys() & found.keys() - set(left_to_chance(lesson, inputs)):
        if not agree(key, found[key], core["results"][key], scale):
            yield f"{key} is {found[key]!s:.200}, but core has {core['results'][key]!s:.200}"


def main() -> int:
    warnings.simplefilter("error", RuntimeWarning)
    warnings.filterwarnings("ignore", "Matplotlib is currently using agg|FigureCanvasAgg is non-interactive")
    paths = sorted(Path(sys.argv[1]).glob("*.py"))
    failures = 0
    for path in paths:
        core = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        try:
            messages = list(faults(path, core))
        except Exception:
            messages = [traceback.format_exc(limit=-2)]
        for message in messages:
            print(f"{core['lesson']}, {core['scene']}: {message}")
        failures += bool(messages)
    print(f"{len(paths) - failures} of {len(paths)} programs agree with core.")
    return 1 if failures or not paths else 0


if __name__ == "__main__":
    sys.exit(main())

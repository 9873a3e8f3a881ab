"""The rates of three neurons are one point in space, and time moves it."""
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

Formula = Callable[[np.float64], Any]

# Inputs
y1: Formula = lambda t: np.cos(t)
y2: Formula = lambda t: np.sin(t)
y3: Formula = lambda t: np.cos(2.0 * t)
t = 1.0  # the moment that is shown
t_max = 5.0


def nearest(x: float) -> float:
    """For formulas that round. Halves go away from 0, where NumPy's go to the even number."""
    return float(np.trunc(x + np.copysign(0.5, x)))


def rate(y: Formula, time: float) -> float:
    """y at that time or, where it has no value, NaN: a gap in the plot."""
    try:
        with np.errstate(all="ignore"):
            value = complex(y(np.float64(time)))
    except ArithmeticError:
        return np.nan
    return value.real if value.imag == 0 and abs(value) <= 1e100 else np.nan


times = np.linspace(0, t_max, 2001)
path = np.array([[rate(y, time) for y in (y1, y2, y3)] for time in times])

now = np.array([rate(y, t) for y in (y1, y2, y3)])
state = now if np.isfinite(now).all() else None
length = None if state is None else np.linalg.norm(state)
print(f"At t = {t} the state is {state}, of length {length}")

# Plot
fig = plt.figure(figsize=(11, 4.5), layout="constrained")
space = fig.add_subplot(1, 2, 1, projection="3d")
space.plot(*path.T, color="tab:green")
space.plot(*now, "o", color="black")
space.set(xlabel="y1", ylabel="y2", zlabel="y3", title="One moving point")
space.locator_params(nbins=4)
traces = fig.add_subplot(1, 2, 2)
for name, trace, style in zip(["y1", "y2", "y3"], path.T, ["-", "--", ":"]):
    traces.plot(times, trace, style, label=name)
traces.axvline(t, color="black", linewidth=1)
traces.set(xlabel="t", ylabel="rate", title="Three rates")
traces.legend()
plt.show()

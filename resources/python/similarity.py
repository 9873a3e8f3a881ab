"""Comparing patterns of activity: sums, lengths, angles and distances."""
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from scipy.linalg import norm

# Inputs
a = np.array([3, 1, 2])
b = np.array([2, 4, 8])
scale = 2.0
p = 2.0  # which norm: 1 is the city block, and 2 is Euclid's

Array = NDArray[np.float64]


def p_norm(v: Array) -> float:
    largest = abs(v).max() or 1  # taken out first, so that a large p cannot overflow
    return float(largest * np.sum(abs(v / largest) ** p) ** (1 / p))


def unit(v: Array) -> Array:
    return v / float(norm(v))


sum = a + b
scaled = scale * a
products = a * b
dot = products.sum()
norm_a, norm_b = p_norm(a), p_norm(b)
distance = norm(a - b)

# A pattern of zeros has no direction, so what needs one stays None.
unit_a = unit(a) if a.any() else None
cosine = angle = orthonormal = correlation_distance = None
if unit_a is not None and b.any():
    cosine = unit_a @ unit(b)
    # Gram-Schmidt: take from b its shadow on a. What remains is at right angles to a.
    remainder = unit(b) - cosine * unit_a
    angle = np.degrees(np.arctan2(norm(remainder), cosine))
    if norm(remainder) > 2e-15:
        orthonormal = np.array([unit_a, unit(remainder)])

# Pearson's r is the cosine between the patterns once their means are taken off.
if np.ptp(a) > 0 and np.ptp(b) > 0:
    correlation_distance = 1 - unit(a - a.mean()) @ unit(b - b.mean())
print(f"dot {dot}, cosine {cosine}, angle {angle}, distance {distance}")

# Plot
fig, (bars, plane) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
neurons = np.arange(1, len(a) + 1)
bars.bar(neurons - 0.2, a, 0.4, color="tab:blue", label="a")
bars.bar(neurons + 0.2, b, 0.4, color="tab:red", label="b")
bars.locator_params("x", integer=True)
bars.set(xlabel="neuron", ylabel="activity", title=f"a.b = {dot:.4g}")
bars.legend()
for name, length, turn, colour in [("a", norm(a), 0, "tab:blue"), ("b", norm(b), np.radians(angle or 0), "tab:red")]:
    tip = length * np.cos(turn), length * np.sin(turn)
    plane.plot([0, tip[0]], [0, tip[1]], "o-", markevery=[1], color=colour, linewidth=2)
    plane.annotate(name, tip, (6, 6), textcoords="offset points", color=colour, size=14)
plane.margins(0.2)
plane.set_aspect("equal", adjustable="datalim")
plane.set(xlabel="along a", ylabel="across",
          title="No angle" if angle is None else f"In their own plane, {angle:.1f} degrees apart")
plt.show()

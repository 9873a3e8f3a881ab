"""Associations in a matrix: Hebbian learning stores pairs, and a cue brings one back."""
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from scipy.linalg import norm

# Inputs
keys = np.array([[1, 1], [1, -1]])  # a row for each pair
targets = np.array([[1, 0, 2], [0, 3, 0]])
cue = np.array([1, 1])
unlearned = 0  # the pairs, at the end of the list, that are not in W yet
damage = 0.0  # the share of the synapses that are cut
seed = 1

Array = NDArray[np.float64]


def unit(v: Array) -> Array:
    return v / float(norm(v))


def product(a: Array, b: Array) -> Array:
    """a @ b, with an exact 0 where the terms cancel on paper and only rounding is left."""
    return np.where(abs(a @ b) > 1e-13 * abs(a) @ abs(b), a @ b, 0)


# Learn: W is the sum of the outer products of each target with its key.
stored = len(keys) - unlearned
unit_keys = np.array([unit(key) for key in keys])
W = product(targets[:stored].T, unit_keys[:stored])

cut = int(damage * W.size + 0.5)
W.flat[np.random.default_rng(seed).permutation(W.size)[:cut]] = 0

# Recall: each target comes back as strongly as its key overlaps the cue.
overlap = recall = match = None
if cue.any():
    overlap = unit_keys @ unit(cue)
    recall = product(W, unit(cue))
    if recall.any() and targets.any(axis=1).all():  # a cosine needs two directions
        match = np.array([unit(target) @ unit(recall) for target in targets])
print(f"The cosine between the recall and each target: {match}")

# Plot
fig, axes = plt.subplots(1, 4, figsize=(12, 3.4), layout="constrained")
for ax, title, pattern, colours in zip(axes, ["cue", "W", "recall"], [cue, W, recall], ["RdBu", "RdGy_r", "PRGn"]):
    ax.set(title=title, xticks=[], yticks=[])
    if pattern is not None:
        side = round(pattern.size**0.5)
        if pattern.ndim == 1:  # fold it into a square picture, if it makes one
            pattern = pattern.reshape(side if side**2 == pattern.size else 1, -1)
        reach = abs(pattern).max() or 1
        ax.imshow(pattern, cmap=colours, vmin=-reach, vmax=reach)
if match is not None:
    axes[3].bar(np.arange(1, len(match) + 1), match, color="tab:green")
axes[3].locator_params("x", integer=True)
axes[3].set(title="match", xlabel="target", ylabel="cosine with the recall", ylim=(-1, 1))
plt.show()

"""Take a pattern apart along a set of vectors, and add the pieces up again."""
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

# Inputs
g = np.array([2, 6, 1, 7, 11, 4, 13, 29])
basis = "walsh"  # "cartesian", "walsh", "fourier", "cosine", "haar" or "custom"
vectors = np.array([[1, 0], [0, 1]])  # the custom set, a row each
extra = False  # adds a ramp to the set
normalise = True
skew = 0.0  # leans vector 2 towards vector 1, in degrees
drop: list[int] = []  # the vectors to leave out, counting from 1
analysis = "transpose"  # or "inverse"

Array = NDArray[np.float64]
n = len(g)


def family() -> Array:
    """The chosen set, with entry j of vector k in row k and column j."""
    k, j = np.indices((n, n))
    if basis == "fourier":  # a constant, then a cosine and a sine of 1, 2, 3 ... cycles
        turn = 2 * np.pi * ((k + 1) // 2 * j % n) / n
        return np.where((k > 0) & (k % 2 == 0), np.sin(turn), np.cos(turn))
    if basis == "cosine":  # k half cycles
        return np.array(np.cos(np.pi * k * (j + 0.5) / n))
    if basis in ("walsh", "haar"):  # both grow by doubling
        rows = np.ones((1, 1))
        while len(rows) < n:
            rows = np.vstack([np.kron(rows, [1, 1]), np.kron(rows if basis == "walsh" else np.eye(len(rows)), [1, -1])])
        if basis == "walsh":  # vector k changes sign as often as k's binary digits say, read backwards
            by_changes = rows[np.argsort((np.diff(rows) != 0).sum(axis=1))]
            return by_changes[[int(f"{row:0{n.bit_length() - 1}b}"[::-1], 2) for row in range(n)]]
        return rows
    return vectors.astype(float) if basis == "custom" else np.eye(n)


def unit(rows: Array) -> Array:
    """Each row at length 1. A row of zeros stays as it is."""
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return np.array(rows / np.where(lengths > 0, lengths, 1))


# B has a row for each vector.
B = np.vstack([family(), np.arange(1, n + 1) / n]) if extra else family()
B = unit(B) if normalise else B
if skew and len(B) > 1:
    B[1] = np.sin(np.radians(skew)) * B[0] + np.sin(np.radians(90 - skew)) * B[1]
    B = unit(B) if normalise else B
numbers = np.array([k for k in range(1, len(B) + 1) if k not in drop], dtype=int)
B = B[numbers - 1]

# Analysis, then synthesis. The transpose gives g back only if the set is orthonormal and complete.
spectrum = B @ g if analysis == "transpose" else np.linalg.pinv(B.T, max(B.shape) * np.finfo(float).eps) @ g
reconstruction = B.T @ spectrum
error = np.linalg.norm(g - reconstruction)

rank = np.linalg.matrix_rank(B) if len(B) else 0
complete = rank == n
independent = rank == len(B)
orthogonal = np.allclose(np.tril(unit(B) @ unit(B).T, -1), 0, atol=1e-10)
orthonormal = orthogonal and np.allclose(np.linalg.norm(B, axis=1) - 1, 0, atol=1e-10)
print(f"spectrum {spectrum}\nerror {error}, orthonormal: {orthonormal}, complete: {complete}")

# Plot
fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
left.bar(numbers, spectrum, color="tab:red")
left.set(xlabel="vector", ylabel="amount", title=f"The {basis} spectrum, by the {analysis}")
right.bar(np.arange(1, n + 1), g, color="lightblue", label="g")
right.plot(np.arange(1, n + 1), reconstruction, "o", color="tab:green", label="reconstruction")
right.set(xlabel="entry", title=f"Added up again, the error is {round(error, 9):.3g}")
right.legend()
for ax in left, right:
    ax.locator_params("x", integer=True)
plt.show()

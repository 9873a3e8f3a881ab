"""A picture is a weighted sum of features. Keep only the strongest, and see what is left."""
import base64
import zlib

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from scipy import fft, linalg

# Inputs
basis = "cosine"  # "pixels", "patches", "walsh", "cosine" or "haar"
keep = 12  # how many of the strongest neurons
overlap = 0.5  # of patches
analysis = "inverse"  # or "transpose"
image = "eNpjYBhM4IM9dnpUP60AADmpEcI="  # its pixels, packed into one long line

Array = NDArray[np.float64]

# Any square array of greys will do here, if its side is a power of two.
greys = np.frombuffer(zlib.decompress(base64.b64decode(image)), "<f8")
size = round(len(greys) ** 0.5)
pixels = greys.reshape(size, size)

# The columns of A are the features along one line of pixels. In the picture, a feature is a column times a row.
A = np.eye(size)
if basis == "patches":
    A = linalg.toeplitz(overlap ** np.arange(size))
elif basis == "walsh":
    walsh = linalg.hadamard(size)
    A = walsh[np.argsort((np.diff(walsh) != 0).sum(axis=1))].T  # by their sign changes
elif basis == "cosine":
    A = fft.idct(A, axis=0, norm="ortho")
A = A / np.linalg.norm(A, axis=0)
W = A.T if analysis == "transpose" else np.linalg.inv(A)  # its rows are the receptive fields


def haar(picture: Array, backwards: bool = False) -> Array:
    """Haar's pyramid: turn pairs into sums and differences, then do the same to the sums."""
    result = picture.copy()
    sides = [size >> level for level in range(size.bit_length() - 1)]
    for n in reversed(sides) if backwards else sides:
        step = np.vstack([np.kron(np.eye(n // 2), pair) for pair in ([1, 1], [1, -1])])
        step = step.T if backwards else step
        result[:n, :n] = step @ result[:n, :n] @ step.T / 2
    return result


# Analysis. Neurons signal contrast, so the mean grey comes off first.
mean_grey = pixels.mean()
contrast = pixels - mean_grey
spectrum = haar(contrast) if basis == "haar" else W @ contrast @ W.T

# Synthesis, from the strongest neurons alone. Among equals, those furthest left go first.
strongest = np.argsort(-abs(spectrum.T), axis=None, kind="stable")[:keep]
kept = np.zeros((size, size))
kept.T.flat[strongest] = spectrum.T.flat[strongest]
reconstruction = mean_grey + (haar(kept, backwards=True) if basis == "haar" else A @ kept @ A.T)

error = reconstruction - pixels
rms_error = np.sqrt(np.mean(error**2))
share_kept = len(strongest) / pixels.size
energy_kept = max(0, 1 - np.sum(error**2) / np.sum(contrast**2)) if np.ptp(pixels) > 1e-12 else None
print(f"rms error {rms_error}, share of the energy kept {energy_kept}")

# Plot
fig, axes = plt.subplots(1, 3, figsize=(11, 4), layout="constrained")
axes[0].imshow(pixels, cmap="gray", vmin=0, vmax=1)
axes[1].imshow(abs(kept) ** 0.25, cmap="Greens")  # the root lets weak neurons show
axes[2].imshow(reconstruction, cmap="gray", vmin=0, vmax=1)
for ax, title in zip(axes, ["original", f"{basis}: {share_kept:.1%} of the neurons", "reconstruction"]):
    ax.set(title=title, xticks=[], yticks=[])
plt.show()

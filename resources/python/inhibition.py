"""Lateral inhibition: receptors that hold their neighbours down bring out edges."""
import base64
import zlib

import matplotlib.pyplot as plt
import numpy as np
from scipy import ndimage

# Inputs
light = np.array([1, 1, 1, 2, 2, 2])  # on each receptor of a row
strength = 0.2
spread = 2.5  # d places away, the inhibition is strength * exp(-d / spread)
wiring = "feedback"  # or "feedforward"
field = "centre-surround"  # or "oriented": what filters the picture
field_width = 1.2  # in pixels
surround = 1.0  # its total weight, where the centre's is 1
orientation = 45.0  # in degrees
image = "eNpjYBhM4IM9dnpUP60AADmpEcI="  # its pixels, packed into one long line

# The row is mirrored at both ends, again and again, so it repeats every 2n places.
# A receptor d places away on that ring is also d + 2n, d + 4n ... away, which is a geometric series.
n = len(light)
d = np.arange(2 * n)
ring = strength * (np.exp(-d / spread) + np.exp((d - 2 * n) / spread)) / -np.expm1(-2 * n / spread)
ring[0] -= strength  # nothing inhibits at distance 0
i, j = np.indices((n, n))
K = ring[abs(i - j)] + ring[i + j + 1]  # from receptor j, and from its mirror image

# With feedback, dy/dt = light - (I + K) y, which settles only if every eigenvalue is positive.
least_eigenvalue = np.linalg.eigvalsh(np.eye(n) + K).min()
stable = wiring == "feedforward" or bool(least_eigenvalue > 1e-14)
response = None
if wiring == "feedforward":
    response = light - K @ light
elif stable:
    response = np.linalg.solve(np.eye(n) + K, light)
print(f"stable: {stable}\nresponse: {response}")

# The same idea in two dimensions: every pixel gets a neuron with the same receptive field.
reach = np.ceil(3 * field_width * (1 if field == "oriented" else 2))
offsets = np.arange(-reach, reach + 1)
narrow, wide = (np.exp(-0.5 * (offsets / width) ** 2) for width in (field_width, 2 * field_width))
narrow, wide = narrow / narrow.sum(), wide / wide.sum()
if field == "oriented":
    slope = -offsets * narrow / np.maximum(-offsets * narrow, 0).sum()
    turn = np.radians(orientation)
    layers = [(np.cos(turn) * slope, narrow), (np.sin(turn) * narrow, slope)]
else:
    layers = [(narrow, narrow), (-surround * wide, wide)]
weights = np.sum([np.outer(down, across) for down, across in layers], axis=0)

greys = np.frombuffer(zlib.decompress(base64.b64decode(image)), "<f8")
pixels = greys.reshape(round(len(greys) ** 0.5), -1)
filtered = np.zeros(pixels.shape)
for down, across in layers:  # each layer filters along the rows, and then down the columns
    filtered += ndimage.correlate1d(ndimage.correlate1d(pixels, across, axis=1), down, axis=0)

# Plot
fig, (row, edges) = plt.subplots(1, 2, figsize=(11, 4), width_ratios=[2, 1], layout="constrained")
row.stairs(light, np.arange(n + 1) + 0.5, baseline=None, color="tab:blue", label="light")
if response is not None:
    row.plot(np.arange(1, n + 1), response, ".-", color="tab:green", label="response")
row.set(xlabel="receptor", title=f"A row of receptors with {wiring}" if stable else "This feedback never settles")
row.legend()
largest = abs(filtered).max() or 1
edges.imshow(filtered, cmap="gray", vmin=-largest, vmax=largest)
edges.set(title=f"Through {field} fields", xticks=[], yticks=[])
plt.show()

"""Grandmother cells and Walsh patterns: two ways for neurons to say who is there."""
import matplotlib.pyplot as plt
import numpy as np
from scipy.linalg import hadamard

# Inputs
code = "walsh"  # or "grandmother"
size = 8  # neurons, and as many relatives: a power of two
order = "bit-reversed"  # "sequency", "natural" or "bit-reversed"
item = 2  # the relative in view, counting from 1
electrodes: list[int] = [2]  # the neurons that are listened to
lesions: list[int] = []  # the neurons that are dead
sigma = 0.3
seed = 1
names: list[str] = ["Grandpa", "Grandma", "Dad", "Mum", "Uncle", "Aunt", "Sister", "Baby"]

# A row for each relative, and a column for each neuron.
numbers = np.arange(1, size + 1)
patterns = hadamard(size) if code == "walsh" else np.eye(size)
if code == "walsh" and order != "natural":
    patterns = patterns[np.argsort((np.diff(patterns) != 0).sum(axis=1))]  # row k now changes sign k times
    if order == "bit-reversed":
        bits = size.bit_length() - 1
        patterns = patterns[[int(f"{k:0{bits}b}"[::-1], 2) for k in range(size)]]
gram = patterns @ patterns.T  # 0 off the diagonal: the patterns are orthogonal

# A relative is lost if lesions leave silence, or a pattern that somebody else has too.
alive = ~np.isin(numbers, lesions)
surviving = patterns * alive
alike = (surviving[:, None] == surviving).all(axis=2)
known = (alike.sum(axis=1) == 1) & surviving.any(axis=1)
recognisable = known.sum()
lost = numbers[~known]

# Each electrode rules out those who would give another reading.
readings = surviving[:, np.isin(numbers, electrodes)]
candidates = numbers[(readings == readings[item - 1]).all(axis=1)]

# Show each relative many times under noise, and guess the nearest pattern.
unit = surviving / np.linalg.norm(patterns[0])
shown = np.repeat(np.arange(size), 65536 // size)
seen = np.random.default_rng(seed).normal(unit[shown], sigma)
guesses = np.argmin((unit**2).sum(axis=1) - 2 * seen @ unit.T, axis=1)  # |seen - unit|^2, less |seen|^2
accuracy = np.mean((guesses == shown) & known[shown])
print(f"{recognisable} are recognisable; candidates {candidates}; accuracy {accuracy}")

# Plot
fig, ax = plt.subplots(figsize=(7, max(5, size / 6)), layout="constrained")
cells = ax.imshow(surviving, cmap="PRGn", vmin=-1.4, vmax=1.4, extent=(0.5, size + 0.5, size + 0.5, 0.5))
fig.colorbar(cells, label="activity", ticks=[-1, 0, 1], shrink=0.5)
labels = [name.replace("$", r"\$") for name in names] + [str(k) for k in numbers[len(names):]]
ax.set_yticks(numbers, labels[:size])
ax.locator_params("x", integer=True)
ax.plot(np.tile(electrodes, len(candidates)), np.repeat(candidates, len(electrodes)), "o", color="white", mec="black")
ax.set(xlabel="neuron (dots: the candidates, at the electrodes)",
       title=f"{code.capitalize()} code: {recognisable} of {size} are recognisable")
plt.show()

"""A layer of neurons is a matrix: output = f(steepness * (W x + bias))."""
import matplotlib.pyplot as plt
import numpy as np
from scipy import linalg, special

# Inputs
W = np.array([[2, -1, 1], [1, 2, -1]])  # a row for each neuron, a column for each input
x = np.array([2, 2, 1.5])
bias = 0.0
nonlinearity = "logistic"
steepness = 1.0
sigma = 0.1  # of the noise on each output
seed = 1

# Each neuron takes the dot product of its own row with x.
sum = W @ x + bias
sum[abs(sum) < 5e-16 * (abs(W) @ abs(x) + abs(bias))] = 0  # mere rounding, which could trip a step

v = steepness * sum
output = {
    "logistic": special.expit(v),  # 1 / (1 + exp(-v))
    "arctan": 2 / np.pi * np.arctan(v),
    "semilinear": np.clip(v, 0, 1),
    "relu": np.maximum(v, 0),
    "step": np.heaviside(v, 1),
    "linear": v,
}[nonlinearity]
noisy_output = np.random.default_rng(seed).normal(output, sigma)

# Add any row of the null space to x, and the layer cannot tell.
rank = np.linalg.matrix_rank(W)
null_space = linalg.null_space(W).T
nullity = len(null_space)
print(f"sum {sum}\noutput {output}\nrank {rank}")

# Plot
fig, (matrix, bars) = plt.subplots(1, 2, sharey=True, figsize=(9, 4), layout="constrained")
m, n = W.shape
reach = abs(W).max() or 1
cells = matrix.imshow(W, cmap="RdGy_r", vmin=-reach, vmax=reach, extent=(0.5, n + 0.5, m + 0.5, 0.5), aspect="auto")
fig.colorbar(cells, label="weight")
matrix.locator_params(integer=True, min_n_ticks=1)
matrix.set(xlabel="input", ylabel="neuron", title=f"W, of rank {rank}")
neurons = np.arange(1, m + 1)
bars.barh(neurons, output, color="tab:green", label="output")
bars.plot(noisy_output, neurons, "D", color="tab:purple", label="with noise")
bars.set(xlabel="rate", title=f"{nonlinearity}(W x + bias)")
bars.legend()
plt.show()

"""The generic neuron: a weighted sum, a squashing function, and noise."""
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

# Inputs
x = np.array([1, 1, 2.5, 1])  # the rates that reach the neuron
w = np.array([2, 1, -2, 3])  # one weight for each
bias = 0.0
nonlinearity = "logistic"
steepness = 1.0
rectify = False  # whether negative rates become 0
noise_kind = "gaussian"  # or "poisson"
noise_at = "output"  # "input", "sum" or "output"
sigma = 0.1
trials = 100
seed = 1

Array = NDArray[np.float64]
rng = np.random.default_rng(seed)


def rate(value: Array) -> Array:
    return np.maximum(value, 0) if rectify else value


def respond(total: Array) -> Array:
    """f(steepness * total)."""
    v = steepness * total
    curves = {
        "logistic": np.exp(-np.logaddexp(0, -v)),  # 1 / (1 + exp(-v)), safe from overflow
        "arctan": 2 / np.pi * np.arctan(v),
        "semilinear": np.clip(v, 0, 1),
        "relu": np.maximum(v, 0),
        "step": np.heaviside(v, 1),
        "linear": v,
    }
    return rate(curves[nonlinearity])


def noisy(clean: Array) -> Array:
    """A noisy copy for each trial."""
    shape = (trials, *np.shape(clean))
    if noise_kind == "poisson":
        return rng.poisson(rate(clean), shape).astype(float)
    return rng.normal(clean, sigma, shape)


# Sum, then squash.
sum = w @ x + bias
if abs(sum) < 5e-16 * (abs(w) @ abs(x) + abs(bias)):
    sum = np.float64(0)  # only rounding is left, as in 0.1 + 0.2 - 0.3, and it could trip a step
output = respond(sum)

# Run it many times, with noise at one of three places.
clean = {"input": x, "sum": sum, "output": output}[noise_at]
if noise_kind == "poisson" and np.min(rate(clean)) < 0:
    samples = np.array([])  # spikes cannot be counted at a negative rate
elif noise_at == "input":
    samples = respond(noisy(x) @ w + bias)
elif noise_at == "sum":
    samples = respond(noisy(sum))
else:
    samples = rate(noisy(output))
sample_mean = samples.mean() if len(samples) > 0 else None
sample_sd = samples.std(ddof=1) if len(samples) > 1 else None
print(f"sum {sum}, output {output}; with noise, mean {sample_mean} and sd {sample_sd}")

# Plot
fig, (curve, pile) = plt.subplots(1, 2, sharey=True, width_ratios=[3, 1], layout="constrained")
sums = np.linspace(-1, 1, 401) * max(6, 1.2 * abs(sum))
curve.plot(sums, respond(sums), color="black")
curve.plot(sum, output, "o", color="tab:green", markersize=10)
curve.set(xlabel="sum", ylabel="output", title=f"{nonlinearity}: a sum of {sum:.3g} gives {output:.3g}")
pile.hist(samples, bins=21, orientation="horizontal", color="tab:purple")
pile.set(xlabel="trials", title="with noise")
plt.show()

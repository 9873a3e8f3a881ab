"""Drawing from a hat: the more draws, the more they look like their source."""
import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

# Inputs
source = "hat"  # "hat", "spikes", "gaussian" or "uniform"
slips = np.array([1, 3, 3, 4, 5, 4, 3, 2, 1])  # hat: how many say 1, 2, 3 ...
rate = 50.0  # spikes: how many a second
window = 0.1  # spikes: the seconds for which they are counted
mean = 25.0  # gaussian
sd = 5.0  # gaussian
draws = 100
seed = 1

# Each source has its exact distribution, and evenly spaced bins to count its draws in.
if source == "hat":
    values = np.arange(1.0, len(slips) + 1)
    hat = stats.rv_discrete(values=(values, slips / slips.sum()))
    true_mean = np.average(values, weights=slips)
    true_variance = np.average((values - true_mean) ** 2, weights=slips)
    bin_width = 1.0
elif source == "spikes":
    true_mean = true_variance = rate * window
    hat = stats.poisson(true_mean)
    reach = 6 * np.sqrt(true_variance) + 4
    values = np.arange(max(0, np.floor(true_mean - reach)), true_mean + reach)
    bin_width = 1.0
elif source == "gaussian":
    true_mean, true_variance = mean, sd**2
    hat = stats.norm(mean, max(sd, 1e-300))  # SciPy refuses an sd of exactly 0
    bin_width = sd / 5 if sd > 1e-9 * max(abs(mean), 1) else 1
    values = mean + bin_width * np.arange(-30, 31)
else:
    true_mean, true_variance = 1 / 2, 1 / 12
    hat = stats.uniform(0, 1)
    bin_width = 1 / 20
    values = bin_width * (np.arange(20) + 0.5)
edges = np.append(values, values[-1] + bin_width) - bin_width / 2
probabilities = np.diff(hat.cdf(edges))

# Draw with replacement.
sample = hat.rvs(size=draws, random_state=np.random.default_rng(seed))
counts = np.histogram(sample, edges)[0]
sample_mean = sample.mean()
sample_variance = sample.var(ddof=1) if draws > 1 else None
standard_error = np.sqrt(true_variance / draws)  # how far a mean of this many draws typically strays
print(f"mean {sample_mean} (truly {true_mean}), variance {sample_variance} (truly {true_variance})")

# Plot
fig, (histogram, running) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
histogram.stairs(counts / draws, edges, fill=True, color="tab:green", alpha=0.5, label=f"{draws} draws")
histogram.plot(values, probabilities, "o", markersize=4, color="tab:purple", label="exact")
histogram.set(xlabel="value", ylabel="share of the draws", title=f"Source: {source}")
histogram.legend()
n = np.geomspace(1, draws, 500).round().astype(int)
running.semilogx(n, np.cumsum(sample)[n - 1] / n, color="tab:green")
running.axhline(true_mean, color="tab:purple", linestyle="--")
running.set(xlabel="draws", ylabel="mean so far", title="The mean closes in on the true one")
plt.show()

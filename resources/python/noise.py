"""Poisson spike counts, beside the Gaussian of the same mean and variance."""
import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

# Inputs
mean = 3.0  # spikes in a trial, on average
from_ = 2  # the lowest count that is marked
to = 4  # and the highest

# A Poisson count's variance equals its mean.
variance = mean
sd = np.sqrt(variance)
counts = np.arange(int(mean + 12 * sd + 40))
bars = stats.poisson.pmf(counts, mean)
marked = (from_ <= counts) & (counts <= to)
poisson_interval = bars[marked].sum()

# For the Gaussian, a probability is an area. There is no Gaussian with variance 0.
gaussian_interval = gaussian_corrected = gaussian_negative = largest_gap = peak_density = None
if mean > 0:
    gaussian = stats.norm(mean, sd)
    gaussian_interval = gaussian.cdf(to) - gaussian.cdf(from_)
    gaussian_corrected = gaussian.cdf(to + 0.5) - gaussian.cdf(from_ - 0.5)  # each bar is 1 wide
    gaussian_negative = gaussian.cdf(0)  # where no count can be
    largest_gap = abs(bars - gaussian.pdf(counts)).max()
    peak_density = gaussian.pdf(mean)
print(f"From {from_} to {to}: Poisson {poisson_interval}, Gaussian {gaussian_corrected}")

# Plot
fig, ax = plt.subplots(layout="constrained")
grid = np.linspace(mean - 4 * sd - 1, mean + 4 * sd + 2, 500)
shown = (grid[0] <= counts) & (counts <= grid[-1])
ax.bar(counts[shown], bars[shown], color=np.where(marked[shown], "tab:green", "lightgrey"))
if mean > 0:
    ax.plot(grid, gaussian.pdf(grid), color="tab:purple", label="Gaussian density")
    ax.fill_between(grid, gaussian.pdf(grid), where=grid < 0, color="tab:purple", alpha=0.3)
    ax.legend()
ax.locator_params("x", integer=True)
ax.set(xlabel="spike count", ylabel="probability",
       title=f"Poisson with mean {mean}: P({from_} to {to}) = {poisson_interval:.3g}")
plt.show()

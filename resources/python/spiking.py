"""A leaky integrate-and-fire neuron: tau dV/dt = current - V, with a spike at V = 1."""
import matplotlib.pyplot as plt
import numpy as np

# Inputs
current = 1.5
tau = 0.02  # in seconds, as are all the times
refractory = 0.005  # the rest at V = 0 after each spike
sigma = 0.0  # the standard deviation that the noise would give V
duration = 0.2
seed = 1


def rate_at(drive: float) -> float:
    """Spikes a second without noise: one for each rest and climb."""
    return float(1 / (refractory + tau * np.log(drive / (drive - 1)))) if drive > 1 else 0


rate = rate_at(current)
ceiling = 1 / refractory if refractory > 0 else None

# In each step, V closes a share of its gap to a target: the current, plus that step's noise.
rng = np.random.default_rng(seed)
dt = min(duration / 1000, tau / (50 * max(1, current, sigma**2)) if sigma > 0 else tau)
share = -np.expm1(-dt / tau)
t = v = 0.0
trace, spikes = [(t, v)], []
while t < duration:
    target = rng.normal(current, sigma * np.sqrt(2 / share - 1))
    after = v + share * (target - v)
    # Noise may also touch the threshold within the step, and come back.
    if after > 1 or (1 - v) * (1 - after) < sigma**2 * dt / tau * rng.exponential():
        t += tau * np.log((target - v) / (target - 1)) if after > 1 else dt / 2
        spikes.append(t)
        trace += [(t, 1), (t, 0)]
        t, v = t + refractory, 0
    else:
        t, v = t + dt, after
    trace.append((t, v))

spike_times = np.array([time for time in spikes if time <= duration])
measured_rate = len(spike_times) / duration
print(f"{rate} spikes a second by the formula, and {measured_rate} measured")

# Plot
fig, (voltage, curve) = plt.subplots(1, 2, figsize=(11, 4), width_ratios=[3, 2], layout="constrained")
voltage.plot(*np.transpose(trace), color="black", linewidth=1)
voltage.vlines(spike_times, 1, 1.5, color="tab:green")
voltage.axhline(1, color="grey", linestyle="--")
voltage.set(xlim=(0, duration), xlabel="time (s)", ylabel="V", title="Climb, fire, rest")
currents = np.linspace(min(0, current), max(5, current), 1001)
curve.plot(currents, [rate_at(drive) for drive in currents], color="tab:purple", label="formula")
curve.plot(current, measured_rate, "o", color="tab:green", label="measured")
curve.set(xlabel="current", ylabel="spikes a second", title="The curve that a generic neuron keeps")
curve.legend()
plt.show()

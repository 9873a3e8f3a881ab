"""What one linear neuron sees: how much of x lies along w."""
import matplotlib.pyplot as plt
import numpy as np
from scipy.linalg import norm

# Inputs
x = np.array([0.85, 1.7])
w = np.array([2.0, 1.0])
unit_w = False  # whether w is scaled to length 1

if unit_w:
    w = w / norm(w)
dot = w @ x  # the neuron's response: a number
length_x, length_w, distance = norm(x), norm(w), norm(x - w)

# A vector of length 0 has no direction, so what needs one stays None.
signed_length = z = z_minus_x = cosine = angle = None
if length_w > 0:
    along = w / length_w
    signed_length = x @ along
    z = signed_length * along  # the projection, (x.w / w.w) w: an arrow
    z_minus_x = z - x  # at right angles to w
    if length_x > 0:
        cosine = signed_length / length_x
        angle = np.degrees(np.arctan2(norm(z_minus_x), signed_length))
print(f"w.x = {dot}, z = {z}, angle = {angle}")

# Plot
fig, ax = plt.subplots(layout="constrained")
for name, tip, colour, width in [("z", z, "yellowgreen", 7), ("x", x, "tab:blue", 2), ("w", w, "tab:red", 2)]:
    if tip is not None:
        ax.annotate("", tip, (0, 0), arrowprops=dict(arrowstyle="->", color=colour, lw=width, shrinkA=0, shrinkB=0))
        ax.annotate(name, tip, (8, -12), textcoords="offset points", color=colour, size=14)
if z is not None:
    ax.plot([x[0], z[0]], [x[1], z[1]], "--", color="grey")
ax.add_patch(plt.Circle((0, 0), 1, fill=False, color="lightgrey"))
reach = 1.2 * max(length_x, length_w, 1)
ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal", xlabel="input 1", ylabel="input 2",
       title=f"The response is w.x = {dot:.3g}")
ax.grid(alpha=0.3)
plt.show()

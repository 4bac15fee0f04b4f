"""What heads and coders share in turning raw outputs into sizes and angles."""

import torch
from torch import Tensor

# Keeps exp() finite. It allows 150 times the starting size, far more than a cell can see.
LARGEST_LOG_SIZE = 5.0
# A vector shorter than this turns no faster in the backward pass, where 1 / length would explode.
SHORT_VECTOR = 0.5


def angles_of(vectors: Tensor) -> Tensor:
    """(N, 2) -> (N,) radians, with a gradient that stays bounded as a vector shrinks to nothing."""
    fixed = vectors.detach()
    lengths = fixed.norm(dim=1, keepdim=True)
    fixed = fixed.masked_fill(lengths <= 1e-6, 1e-6)
    damped = fixed + (vectors - vectors.detach()) * (lengths / SHORT_VECTOR).clamp(max=1)
    return torch.atan2(damped[:, 1], damped[:, 0])


def shorter_way(differences: Tensor, period: float) -> Tensor:
    """For a code that goes round a circle, whose two ends decode to the same face."""
    return (differences + period / 2) % period - period / 2

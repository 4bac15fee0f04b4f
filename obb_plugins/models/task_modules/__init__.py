"""Priors, targets, assigners and coders."""

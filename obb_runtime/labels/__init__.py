"""Labelled sets: pairing, splits and fronts."""

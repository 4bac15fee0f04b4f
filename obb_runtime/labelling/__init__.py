"""Labelling a fixed camera's footage with pretrained teachers, for a small model to learn."""

"""Labelling a drone's footage with the ready model, its tracks and what moves."""

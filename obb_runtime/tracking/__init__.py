"""From frames to trajectories: observe, link and smooth."""

"""From pixels to the ground, in metres."""

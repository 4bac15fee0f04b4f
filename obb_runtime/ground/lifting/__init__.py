"""Lifting boxes and outlines onto the ground, and finding the camera that saw them."""

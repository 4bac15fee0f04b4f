"""Generated road scenes with exact labels: a small world in metres, seen through a camera.

The ground is z = 0, with x east, y north and z up. Headings are counter-clockwise from +x.
"""

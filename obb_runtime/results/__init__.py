"""Writing detections to files, and reading them back."""

"""From features to quads and scores."""

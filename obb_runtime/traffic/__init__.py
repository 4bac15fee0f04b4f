"""What trajectories do at a site: crossings, turns, speeds and their tallies."""

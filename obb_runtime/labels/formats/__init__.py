"""One reader or writer of labels to a file."""

"""What a detector looks at: images, GeoTIFFs and the frames of videos."""

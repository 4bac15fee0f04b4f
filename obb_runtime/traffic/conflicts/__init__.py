"""Near misses between oriented footprints, by the measures of FHWA's SSAM."""

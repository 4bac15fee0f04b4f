"""The ready model's files. tools/aerial/retrain.py makes them."""

"""model.safetensors: saving it, building it safely, and running it."""

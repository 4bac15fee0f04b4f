"""Opening a transformers model by its name on the Hugging Face hub, or from a folder."""

from pathlib import Path
from typing import Any

import torch
from transformers.utils import logging

from obb_runtime.errors import InputError


def load(model_class: Any, processor_class: Any, name: str) -> tuple[Any, Any]:
    """Safetensors only, and none of the model's own code. The hub's client shows any download."""
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # it lists each weight that a task does not use
    hook = logging.set_tqdm_hook(
        lambda bar, args, options: bar(*args, **options | {"disable": True})
    )
    try:
        processor = processor_class.from_pretrained(name, trust_remote_code=False)
        model = model_class.from_pretrained(name, use_safetensors=True, trust_remote_code=False)
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        remedy = (
            "It must hold a transformers model with safetensors weights."
            if Path(name).is_dir()
            else "The first use downloads it from the Hugging Face hub. With no network, copy "
            "~/.cache/huggingface from a machine that has it, or give --teacher a folder."
        )
        raise InputError(f"The teacher {name} cannot be opened ({cause}). {remedy}") from error
    finally:
        logging.set_verbosity(verbosity)
        logging.set_tqdm_hook(hook)
    return model.eval().to("cuda" if torch.cuda.is_available() else "cpu"), processor

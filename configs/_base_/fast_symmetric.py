# The fast model's recipe for images from above, from scratch. A config adds what fast.py asks for.
_base_ = ["fast.py"]

default_hooks = dict(symmetry=dict(type="SymmetryHook"))
model = dict(
    backbone=dict(down_kernel=2),
    # Tied kernels learn fronts quickly, which leaves more of the loss for scores and boxes.
    bbox_head=dict(class_weight=3.0, box_weight=2.5, most_cells_across=6),
)
pipeline = _base_.train_dataloader.dataset.pipeline
view = next(step for step in pipeline if step.type == "RandomView")
view.update(scales=(0.65, 1.2), near_object=0.9, sharp=0.4)
colour = next(step for step in pipeline if step.type == "RandomColour")
colour.update(brightness=0.15, contrast=0.15, saturation=0.3, tint=0.03)
train_dataloader = dict(dataset=dict(balance=0.5, pipeline=pipeline))

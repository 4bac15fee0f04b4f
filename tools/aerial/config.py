# The ready aerial model. retrain.py gives it the sources, the labels and the steps.
_base_ = ["../../configs/_base_/fast.py"]

model = __import__("obb_plugins").models.SIZES["large"].network(levels=1)
model["bbox_head"].update(num_classes=5)
# A GPU takes large crops from many loaders. Two cores get furthest on small ones, often reused.
has_gpu = __import__("torch").cuda.is_available()
crop = 320 if has_gpu else 128
train_dataloader = dict(
    batch_size=48 if has_gpu else 32,
    num_workers=max(__import__("os").cpu_count() - 1, 1) if has_gpu else 0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    collate_fn=dict(type="collate_crops"),
    dataset=dict(
        type="AerialScenes",
        views=14 if has_gpu else 4,
        crops=4 if has_gpu else 30,
        crop=None,
        pipeline=[
            dict(type="LoadOrderedQuads"),
            dict(type="RandomView", size=crop, scales=(0.8, 1.25), near_object=0.5, sharp=0.35),
            dict(type="RandomColour", brightness=0.15, contrast=0.15, saturation=0.6),
            dict(type="mmdet.PackDetInputs", meta_keys=()),
        ],
    ),
)
optim_wrapper = dict(optimizer=dict(lr=0.004 if has_gpu else 0.006))
env_cfg = dict(cudnn_benchmark=True)
default_hooks = dict(model_file=dict(metres_per_pixel=0.125), checkpoint=dict(interval=20_000))
val_cfg = val_dataloader = val_evaluator = test_cfg = test_dataloader = test_evaluator = None

custom_imports = dict(imports=["obb_plugins"])
default_scope = "mmrotate"
runner_type = "SturdyRunner"

default_hooks = dict(
    timer=dict(type="IterTimerHook"),
    logger=dict(type="TimedLoggerHook"),
    param_scheduler=dict(type="ParamSchedulerHook"),
    # MMEngine deletes the oldest before it writes the newest, so one is never enough.
    checkpoint=dict(type="CheckpointHook", interval=1, max_keep_ckpts=3),
    sampler_seed=dict(type="DistSamplerSeedHook"),
    visualization=dict(type="TileVisualizationHook"),
    fit_check=dict(type="FitCheckHook"),
    sync_buffers=dict(type="SyncBuffersHook"),  # so that all ranks validate one model
    model_file=dict(type="ModelFileHook"),
)
env_cfg = dict(
    cudnn_benchmark=False,
    keep_freed_memory=True,
    mp_cfg=dict(mp_start_method="fork", opencv_num_threads=0),
    dist_cfg=dict(backend="nccl"),
)
visualizer = dict(
    type="FrontVisualizer", name="visualizer", vis_backends=[dict(type="LocalVisBackend")]
)
log_processor = dict(type="LogProcessor", window_size=50, by_epoch=True)
log_level = "INFO"
randomness = dict(seed=0, diff_rank_seed=True)  # or all ranks would draw the same crops
load_from = None
resume = False

val_cfg = dict(type="ValLoop")
test_cfg = dict(type="TestLoop")
val_evaluator = dict(type="FrontPointMetric")
test_evaluator = dict(type="FrontPointMetric")

test_pipeline = [
    dict(type="LoadImageFromFile"),  # for MMDetection's inference functions; our datasets drop it
    dict(type="LoadOrderedQuads"),
    dict(
        type="mmdet.PackDetInputs",
        meta_keys=("sample_idx", "img_id", "img_path", "ori_shape", "img_shape"),
    ),
]
val_dataloader = dict(
    batch_size=1,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(test_mode=True, tile=1024, stride=768, cache_gb=0, pipeline=test_pipeline),
)
test_dataloader = val_dataloader

# The submission with test-time augmentation. Each tile is seen 2 x 2 x 3 ways.
_base_ = ["frontpoint_yolov4_dota_submission.py"]

model = dict(test_cfg=dict(tta=dict(flip=True, quarter_turns=[0, 1], scales=[0.75, 1.0, 1.25])))
test_evaluator = dict(out_dir="work_dirs/submission_tta")

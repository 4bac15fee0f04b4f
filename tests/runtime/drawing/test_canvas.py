from helpers import quads, truth

from obb_runtime.drawing.canvas import class_caption
from obb_runtime.scoring.charts import confusion_chart, training_curves
from obb_runtime.scoring.report import score_detections


def test_a_class_that_the_font_cannot_spell_goes_by_its_number():
    classes = ["Anhänger?", "货车"]
    assert [class_caption(classes, label) for label in (0, 1)] == ["Anhänger?", "class 2"]
    report = score_detections({}, {"a": truth(quads((9, 9, 8, 4, 0)), labels=1)}, classes)
    names = [text.get_text() for text in confusion_chart(report).axes[0].get_yticklabels()]
    assert names == ["Anhänger?", "class 2", "none"]
    legend = training_curves([{"loss": 1.0}], report).axes[1].get_legend()
    assert [text.get_text() for text in legend.get_texts()] == ["class 2"]

import pytest
from helpers import put

from obb_runtime.errors import InputError
from obb_runtime.utils.reading import read_yaml


def test_a_few_aliases_are_read(tmp_path):
    path = put(tmp_path / "a.yaml", "a: &size {width: 3}\nb: {<<: *size, height: 2}")
    assert read_yaml(path)["b"] == {"width": 3, "height": 2}


def nested(step):
    return "\n".join(
        ["k0: &k0 {a: 1}", *(f"k{n + 1}: &k{n + 1} {step(f'*k{n}')}" for n in range(40))]
    )


@pytest.mark.parametrize("as_text", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        nested(lambda alias: f"[{alias}, {alias}]"),
        nested(lambda alias: f"{{<<: [{alias}, {alias}]}}"),
        "&itself [*itself]",
        f"[&long {'x' * 9000}{', *long' * 999}]",
    ],
    ids=["lists", "merges", "cycle", "text"],
)
def test_aliases_that_stand_for_too_much_are_refused(tmp_path, text, as_text):
    with pytest.raises(InputError, match=r"a\.yaml.*aliases"):
        read_yaml(put(tmp_path / "a.yaml", text), as_text=as_text)

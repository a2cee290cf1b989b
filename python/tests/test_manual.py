import re

import pytest


@pytest.mark.parametrize("page", ["python.md", "observations.md"])
def test_the_code_in_the_manual_runs(python, root, page):
    blocks = re.findall(r"```python\n(.*?)```", (root / "docs" / page).read_text(encoding="utf-8"), re.S)
    # The cluster's tests run the rest, on an instance of their own.
    assert python("-c", "\n".join(block for block in blocks if "ray.init" not in block))


def test_the_stubs_agree_with_the_engine(python):
    assert "Success" in python("-m", "mypy.stubtest", "tablenaut._engine")

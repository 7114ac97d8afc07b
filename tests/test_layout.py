"""Tests and benchmarks share code only through testkit."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("tests", {"benchmarks"}),
        ("benchmarks", {"tests"}),
        ("testkit", {"tests", "benchmarks"}),
        ("voicecompanion", {"tests", "benchmarks", "testkit", "training", "torch"}),
    ],
)
def test_a_folder_imports_nothing_that_is_barred_to_it(folder, barred):
    found = [(path, name) for path in (ROOT / folder).rglob("*.py") for name in imports(path)]
    assert found
    assert [(path, name) for path, name in found if name.partition(".")[0] in barred] == []

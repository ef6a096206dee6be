"""A package that is imported must be declared, not merely brought along by another."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
SHIPPED, DEVELOPMENT = ("bot", "engine", "migrations"), ("tests", "standin", "benchmarks")
FOR_RUNNING = PROJECT["dependencies"]
FOR_DEVELOPING = FOR_RUNNING + PROJECT["optional-dependencies"]["dev"]


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


def imported_by(folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folders", "requirements"),
    [(SHIPPED, FOR_RUNNING), (DEVELOPMENT, FOR_DEVELOPING)],
    ids=["shipped", "development"],
)
def test_every_imported_package_is_declared(folders, requirements):
    foreign = set(imported_by(folders)) - sys.stdlib_module_names - {*SHIPPED, *folders}
    providers = packages_distributions()
    # A module for another platform is not installed, and goes by its own name.
    undeclared = {each for each in foreign if not names(providers.get(each, [each])) & names(requirements)}
    assert "discord" in foreign
    assert undeclared == set()


def test_every_declared_package_has_a_tested_version():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pinned = names(line for line in lines if not line.startswith("#"))
    assert names(each for each in FOR_DEVELOPING if not Requirement(each).marker) <= pinned


def test_the_makefile_and_the_docs_allow_the_pythons_that_the_package_does():
    first, beyond = map(int, re.fullmatch(r">=3\.(\d+),<3\.(\d+)", PROJECT["requires-python"]).groups())

    assert f"(3, {first}) <= sys.version_info < (3, {beyond})" in (ROOT / "Makefile").read_text()
    for name in "Makefile", "README.md", "docs/hosting.md":
        assert f"Python 3.{first} to 3.{beyond - 1}" in (ROOT / name).read_text(encoding="utf-8")

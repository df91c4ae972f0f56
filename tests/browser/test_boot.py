"""The short cuts of py/boot.py, which lean on the inside of the browser's own Python."""

from tests.browser.helpers import run_python

TWINS = """
from dataclasses import make_dataclass
A, B = (make_dataclass(name, [("x", int, n)], frozen=True) for n, name in enumerate("AB"))
f"{A()} {B()} {A(1) == B(1)} {A.__init__.__code__ is B.__init__.__code__}"
"""


def test_dataclasses_that_are_alike_are_compiled_once_and_stay_apart(visitor):
    page = visitor.open("#new=beagle&scenario=1&seats=human&seed=2")
    assert run_python(page, "import boot; boot._compiled.cache_info().hits") > 100
    assert run_python(page, TWINS) == "A(x=0) B(x=1) False False"

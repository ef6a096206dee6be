import pytest

from engine.seahaven.variants import VARIANTS


@pytest.fixture(params=VARIANTS)
def variant(request):
    return VARIANTS[request.param]

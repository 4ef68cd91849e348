import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def _lab_server(tmp_path_factory):
    from support.browser import Lab, chromium

    with chromium() as browser, Lab(tmp_path_factory.mktemp("lab"), browser) as lab:
        yield lab


@pytest.fixture
def lab(_lab_server):
    """A real JupyterLab and a browser: see support/browser.py."""
    yield _lab_server
    _lab_server.close_notebooks()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "lab" in item.fixturenames:
            item.add_marker(pytest.mark.slow)

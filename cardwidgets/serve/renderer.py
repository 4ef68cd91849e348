"""Voilà, set up to run one notebook in a new kernel and give back the page that shows it."""

import logging
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

TEMPLATE = Path(__file__).parent / "template"
_NOTEBOOK = "page.ipynb"
# What widgets need. No message that runs, completes or inspects code is among them.
_ALLOWED_MESSAGES = "comm_open comm_msg comm_close comm_info_request kernel_info_request".split()
_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]


class ThisPython(KernelSpecManager):
    """The user's own "python3" kernel may be another Python, with no cardwidgets in it."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        quietly = ["--HistoryManager.enabled=False", "--log-level=ERROR"]
        return KernelSpec(argv=[*launch, *quietly], language="python")


class Renderer:
    """`folder` is a private, empty one. `environment` is added to each kernel's."""

    def __init__(
        self, notebook: Path, environment: Mapping[str, str], base_url: str, folder: Path
    ) -> None:
        shutil.copyfile(notebook, folder / _NOTEBOOK)
        self._environment = {
            **os.environ,
            **environment,
            "IPYTHONDIR": str(folder),  # so the user's start-up scripts do not run for visitors
            "OPENBLAS_NUM_THREADS": "1",  # or NumPy starts a thread a core in every kernel
            "SERVER_SOFTWARE": "voila",
        }
        self.voila = voila = Voila(
            config=_config(),
            base_url=base_url,
            root_dir=str(folder),
            connection_dir=str(folder),
            log_level=logging.ERROR,
        )
        voila.voila_configuration = VoilaConfiguration(parent=voila)
        voila.setup_template_dirs()
        self.settings: dict[str, Any] = voila.init_settings()
        self.kernels = voila.kernel_manager
        self.kernels.allowed_message_types = _ALLOWED_MESSAGES

    async def render(self, kernel_id: str, query: str) -> str:
        """Start a kernel, and return all of its page that follows opening.html."""
        voila = self.voila
        page_config = get_page_config(
            voila.base_url, self.settings, voila.log, voila.voila_configuration
        )
        renderer = NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=_NOTEBOOK,
            template_paths=[str(TEMPLATE), *voila.template_paths],
            contents_manager=voila.contents_manager,
            base_url=voila.base_url,
            page_config=page_config | {"openingSent": True},
        )
        await renderer.initialize()
        environment = self._environment | {"QUERY_STRING": query}
        await self.kernels.start_kernel(kernel_id=kernel_id, path="", env=environment)
        kernel = self.kernels.get_kernel(kernel_id)
        return str(await renderer.generate_content_str(kernel_id, kernel))

    async def is_running(self, kernel_id: str) -> bool:
        return kernel_id in self.kernels and await self.kernels.get_kernel(kernel_id).is_alive()

    async def stop(self, kernel_id: str) -> None:
        if kernel_id in self.kernels:
            await self.kernels.shutdown_kernel(kernel_id, now=True)


def _config() -> Config:
    config = Config()
    config.VoilaConfiguration.kernel_spec_manager_class = ThisPython
    config.VoilaConfiguration.allow_template_override = "NO"  # ours is first on the path
    config.VoilaConfiguration.attempt_fix_notebook = False
    config.VoilaConfiguration.extension_allowlist = _EXTENSIONS
    config.VoilaExecutor.startup_timeout = 300
    config.KernelManager.autorestart = False  # a restarted kernel would have no table in it
    config.NotebookNotary.db_file = ":memory:"
    config.NotebookNotary.secret = os.urandom(16)  # or one is written to the user's home
    return config

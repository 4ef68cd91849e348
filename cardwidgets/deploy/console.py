"""How the commands speak to their user."""

import io
import sys
from collections.abc import Callable

from cardwidgets.deploy.errors import DeployError


def reported(command: Callable[[], int]) -> int:
    """Run a command and return its exit status. A DeployError becomes a message."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows console may lack a name's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return command()
    except DeployError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        warn("Interrupted. Nothing is lost: run the same command again to finish.")
        raise


def warn(message: str) -> None:
    sys.stdout.flush()  # keeps the order when both streams go to one log
    print(message, file=sys.stderr)

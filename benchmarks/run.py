"""Run the benchmarks, one after another. Name some to run only those."""

import argparse
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
SPEED_AND_SIZE = ["peers", "latency", "handheld_heap", "scaling"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=SPEED_AND_SIZE, metavar="NAME")
    for name in parser.parse_args().names:
        script = HERE / f"{name}.py"
        if not script.exists():
            parser.error(f"there is no {script.name} in {HERE.name}/")
        print(f"\n## {name}\n", flush=True)
        subprocess.run([sys.executable, script], check=True)


if __name__ == "__main__":
    main()

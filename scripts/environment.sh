# Sourced by the other scripts. `set_up SPEC` installs this checkout into .venv.

root=$(cd "$(dirname "$0")/.." && pwd)
cd "$root"

set_up() {
    if [ ! -x .venv/bin/pip ]; then
        python=${PYTHON:-$(command -v python3 || command -v python || true)}
        if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
            echo "cardwidgets needs Python 3.10 or later. Install it, or set PYTHON to its path." >&2
            exit 1
        fi
        "$python" -m venv .venv
    fi
    stamp=".venv/installed-$(echo "$1" | cat - pyproject.toml | cksum | cut -d' ' -f1)"
    if [ ! -e "$stamp" ]; then
        echo "Installing into .venv. This takes a minute or two, once."
        .venv/bin/pip install --quiet --disable-pip-version-check --editable "$1"
        touch "$stamp"
    fi
    PATH="$root/.venv/bin:$PATH"
}

get_test_tools() {
    PATH="$PATH:$root/.tools/micropython/bin:$root/.tools/nodejs/bin:$root/.tools/firefox/bin"
    python scripts/get_test_tools.py
}

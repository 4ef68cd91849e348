"""`python -m cardwidgets`, for when the `cardwidgets` command is not on the PATH."""

from cardwidgets.cli import main

raise SystemExit(main())

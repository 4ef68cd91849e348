# cardwidgets handheld
from handheld.memory import collect_early

collect_early()

from handheld.app import App  # noqa: E402

app = App()
app.run()

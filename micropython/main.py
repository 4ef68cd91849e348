# cardwidgets handheld
from handheld.memory import Loading

with Loading():
    from handheld.app import App

app = App()
app.run()

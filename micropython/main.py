# cardwidgets handheld
from handheld.app import App

app = App()
app.run()

# cardwidgets handheld
from handheld.app import App

App().run()

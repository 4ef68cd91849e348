"""cardwidgets"""

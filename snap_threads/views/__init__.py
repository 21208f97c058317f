"""Events and results as people and programs read them. Nothing here knows of flags."""

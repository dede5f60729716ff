"""Game code that no board carries. The page and the window add it to the engine."""

"""The handheld's parts, as software. None of them knows Blinka."""

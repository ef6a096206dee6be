class SetupError(Exception):
    """Something that the host must fix. The message is one line and holds no secret."""

"""Pictures: values in, PNG bytes out. Nothing here knows of Discord or of the machine's fonts."""

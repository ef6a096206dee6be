"""Pictures as the bytes of a file."""

from io import BytesIO

from PIL import Image


def to_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()

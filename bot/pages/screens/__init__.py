"""Values in, screens out."""

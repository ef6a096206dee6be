"""The compiled searches behind `engine.seahaven.solver`."""

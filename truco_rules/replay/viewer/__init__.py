"""The full-screen replay viewer."""

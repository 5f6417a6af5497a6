"""The printable ruling."""

"""Measures Recombine against stock clang and its peers."""

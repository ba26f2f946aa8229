"""Runs code built with the plugin against an unoptimized build."""

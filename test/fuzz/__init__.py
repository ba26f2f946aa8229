"""Seeded programs in each family and just outside it."""

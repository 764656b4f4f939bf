"""Checks on finished runs."""

"""Whole games of Speed, rendered as videos with their truth."""

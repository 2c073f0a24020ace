"""Jokers that training never shows, and labelled piles of them."""

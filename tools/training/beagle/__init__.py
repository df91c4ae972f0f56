"""Fitting the campaign's expert by self-play."""

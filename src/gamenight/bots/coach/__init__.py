"""Helps people play better: hints during a game, and a review and second tries after it."""

from gamenight.bots.coach.chart import chances
from gamenight.bots.coach.hints import advise, hint
from gamenight.bots.coach.retries import verdict
from gamenight.bots.coach.reviews import review

__all__ = ["advise", "chances", "hint", "review", "verdict"]

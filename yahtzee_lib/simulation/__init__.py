"""Estimates from dice rolled with NumPy. Nothing here reads an exact table or chance."""

from .trials import simulate_turns, simulate_waits

__all__ = ["simulate_turns", "simulate_waits"]

"""Readers, rigs and expected values for the tests of game exports."""

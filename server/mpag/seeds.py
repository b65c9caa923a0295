"""Randomness that depends on a secret seed and on what it is for, never on order of arrival."""

import secrets
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray


def secret_seed() -> int:
    """53 bits, so that R, JavaScript and any other reader of JSON keep every digit."""
    return secrets.randbits(53)


@dataclass(frozen=True, slots=True)
class Seed:
    """A 63-bit seed. A seed derived with `at` says nothing about its parent or its siblings."""

    value: int

    def at(self, *purpose: str | int) -> "Seed":
        digest = blake2b("\0".join(map(str, (self.value, *purpose))).encode(), digest_size=8)
        return Seed(int.from_bytes(digest.digest()) >> 1)

    def uniform(self, *purpose: str | int) -> float:
        """One draw from [0, 1), far cheaper than making a generator."""
        return (self.at("uniform", *purpose).value >> 10) / 2**53

    def pick(self, probabilities: NDArray[np.float64], *purpose: str | int) -> int:
        """One index, drawn with these probabilities."""
        cumulative = probabilities.cumsum()
        return int(cumulative.searchsorted(self.uniform(*purpose) * cumulative[-1], side="right"))

    def generator(self) -> np.random.Generator:
        return np.random.default_rng(self.value)

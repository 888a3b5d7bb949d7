"""Gymnasium spaces. A masked-out action raises, so `sample()` keeps to the present mask by default."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete
from numpy.typing import NDArray

from sandtable.batch import BatchEnv


def observation_box(batch: BatchEnv) -> Box:
    return Box(batch.observation_low, batch.observation_high, dtype=np.float32)


class MaskedDiscrete(Discrete):  # type: ignore[type-arg, unused-ignore]
    mask: NDArray[np.int8] | None = None
    last_drawn: object = None
    """What `sample()` last gave from the present mask: the very object, and not just its number."""

    def sample(self, mask: NDArray[np.int8] | None = None, probability: Any = None) -> Any:
        if mask is not None or probability is not None:
            return super().sample(mask, probability)
        self.last_drawn = super().sample(self.mask)
        return self.last_drawn


class MaskedMultiDiscrete(MultiDiscrete):
    masks: NDArray[np.int8] | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.integer[Any]]:
        if self.masks is None or mask is not None or probability is not None:
            return super().sample(mask, probability)
        return np.asarray(np.argmax((1 + self.np_random.random(self.masks.shape)) * self.masks, axis=1))

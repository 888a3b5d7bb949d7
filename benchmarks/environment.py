"""The Python half of suites/environment.ts: SCENARIO GAMES STEPS SIMULATIONS.

Each line read, `steps` or `search`, is answered with how many steps or leaves that work took.
"""

import sys

import numpy as np
from numpy.typing import NDArray

from sandtable import BatchEnv, Leaves

games, steps, simulations = map(int, sys.argv[2:])
with BatchEnv(sys.argv[1], games, seed="bench") as env:
    recorded = []
    for _ in range(steps):
        recorded.append(env.bot_actions("random"))
        env.step(recorded[-1])
    logits = np.zeros((games, env.action_count), np.float32)
    values = np.sin(np.arange(games, dtype=np.float32))
    asked: list[int] = []

    def network(leaves: Leaves) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        asked.append(len(leaves.games))
        return logits[: asked[-1]], values[: asked[-1]]

    print("ready", flush=True)
    for line in sys.stdin:
        if line == "search\n":
            asked.clear()
            env.search(network, simulations)
            print(sum(asked), flush=True)
            continue
        env.reset(seed="bench")
        for actions in recorded:
            step = env.step(actions)
        print(len(recorded) * len(step.observations), flush=True)

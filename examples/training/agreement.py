"""How often a network chooses as greedy does, in whole games between two greedy bots on held-out scenarios.

python examples/training/agreement.py campaign general.onnx
"""

import argparse

import numpy as np

from sandtable import BatchEnv

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("ruleset", help="its id, such as campaign")
parser.add_argument("network", help="an .onnx file")
parser.add_argument("--games", type=int, default=40, help="(default: %(default)s)")
options = parser.parse_args()

with BatchEnv(
    scenarios=[f"{options.ruleset}/held-out"], games=options.games, seed=0, auto_reset="disabled"
) as env:
    step, rows = env.current(), []
    while (step.seats >= 0).any():
        taught = env.bot_actions("greedy")
        rows.append((taught, env.bot_actions(f"onnx:{options.network}")))
        step = env.step(taught)
    greedy, network = np.stack(rows, 1)

kinds = {"all": range(env.action_count)} | {
    link.name: range(link.first, link.first + field.rows * link.per_row)
    for field in env.observation_layout.values()
    for link in field.actions
}
for name, actions in kinds.items():
    asked = np.isin(greedy, actions)
    counts, agreed = asked.sum(0), (asked & (greedy == network)).sum(0)
    if counts.any():
        share = agreed.sum() / counts.sum()
        # The decisions of a game go together, so the games are the independent trials.
        margin = 1.96 * np.sqrt(((agreed - share * counts) ** 2).sum()) / counts.sum()
        print(f"{name}: {share:.1%} of {counts.sum():,} decisions, give or take {margin:.1%}")

"""Trains a network on a ruleset's generated scenarios.

It imitates greedy at first. Then it learns by PPO, half from games against itself and half against greedy.

python examples/training/train.py dogfight --out dogfight.onnx
"""

import argparse
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from curve import Points, chart
from network import Network, export
from torch import Tensor, nn

from sandtable import BatchEnv, SandtableError

# A batch is so many steps of every game, and is learnt from in so many parts.
STEPS, PARTS = 32, 8
IMITATION_RATE, PLAY_RATE = 0.025, 0.0025
CLIP, TRACE_DECAY, ENTROPY_BONUS = 0.2, 0.75, 0.02
GAMES_A_POINT = 2000


class Steps(NamedTuple):
    """One step of every game, or several, with a row for each decision."""

    observations: Tensor
    masks: Tensor
    actions: Tensor
    log_chances: Tensor
    agreed: Tensor
    """The action was the network's first choice."""
    returns: Tensor
    """What the two forecasts should have been."""
    advantages: Tensor


def judge(network: Network, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
    """The logarithm of each action's chance, and the forecasts."""
    logits, forecasts = network(observations)
    return logits.masked_fill(~masks, -1e4).log_softmax(1), forecasts


class Games:
    """Games that carry on from one batch to the next."""

    def __init__(self, env: BatchEnv) -> None:
        self.env, self.step = env, env.current()
        self.results: list[float] = []
        self.scored, self.finished = 1.0, env.games / 2
        self.sides = np.zeros((len(env.scenarios), max(map(len, env.scenario_seats))), bool)
        for sides, seats in zip(self.sides, env.scenario_seats, strict=True):
            sides[: len(seats)] = [seat.side == seats[0].side for seat in seats]

    def sight(self) -> tuple[Tensor, Tensor]:
        return torch.from_numpy(self.step.observations), torch.from_numpy(self.step.masks)

    def act(self, actions: Tensor) -> tuple[Tensor, Tensor]:
        """Gives the mover's rewards, and the next forecasts' sign: -1 if the enemy's, and 0 at an end."""
        before, step = self.step, self.env.step(actions.numpy())
        self.step = step
        self.results += step.rewards[step.ended].tolist()
        # Points are measured against what is scored in an average game, which suits any ruleset.
        self.scored += float(np.abs(step.points).sum())
        self.finished += int(step.ended.sum())
        lead = (step.points[:, 0] - step.points[:, 1]) * (self.finished / self.scored)
        same = self.sides[before.scenarios, before.seats] == self.sides[step.scenarios, step.seats]
        signs = np.where(same, 1, -1) * ~step.ended
        return torch.tensor(np.c_[step.rewards, lead]).float(), torch.tensor(signs).float()[:, None]

    @torch.no_grad()
    def play(self, network: Network, steps: int, imitating: bool = False) -> list[Steps]:
        """Greedy chooses while the network is imitating it."""
        rows, outcomes = [], []
        for _ in range(steps):
            sight = self.sight()
            logs, forecasts = judge(network, *sight)
            if imitating:
                actions = torch.tensor(self.env.bot_actions("greedy")).long()
            else:
                totals = logs.softmax(1).cumsum(1)
                draws = (1 - torch.rand(len(totals), 1)) * totals[:, -1:]
                actions = torch.searchsorted(totals, draws)[:, 0]
            rows.append((*sight, actions, logs.gather(1, actions[:, None])[:, 0], logs.argmax(1) == actions))
            outcomes.append((forecasts, *self.act(actions)))

        # Generalised advantage estimation, where one side's gain is the other's loss.
        targets, later = [], judge(network, *self.sight())[1]
        for forecasts, rewards, signs in reversed(outcomes):
            returns = rewards + signs * later
            # An action is credited with points as well as the result, so that every hit teaches something.
            targets.append((returns, (returns - forecasts).sum(1)))
            later = forecasts.lerp(returns, TRACE_DECAY)
        return [Steps(*row, *target) for row, target in zip(rows, reversed(targets), strict=True)]


def imitation_loss(logs: Tensor, part: Steps) -> Tensor:
    return nn.functional.nll_loss(logs, part.actions)


def ppo_loss(logs: Tensor, part: Steps, entropy_bonus: float) -> Tensor:
    advantages = (part.advantages - part.advantages.mean()) / (part.advantages.std() + 1e-8)
    ratios = (logs.gather(1, part.actions[:, None])[:, 0] - part.log_chances).exp()
    gain = torch.min(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
    entropy = -(logs.softmax(1) * logs).sum(1)
    return -(gain + entropy_bonus * entropy).mean()


class Learner:
    """Muon trains the matrices, and Adam the biases."""

    def __init__(self, network: Network) -> None:
        self.network = network
        matrices, biases = ([one for one in network.parameters() if one.ndim == n] for n in (2, 1))
        self.optimisers: tuple[torch.optim.Optimizer, ...] = (
            torch.optim.Muon(matrices, weight_decay=0, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.Adam(biases),
        )

    def learn(self, batch: list[Steps], loss: Callable[[Tensor, Steps], Tensor], rate: float) -> None:
        """Uses each decision once, since new games cost less than a second pass."""
        for first in range(PARTS):
            part = Steps(*map(torch.cat, zip(*batch[first::PARTS], strict=True)))
            logs, forecasts = judge(self.network, part.observations, part.masks)
            self.network.zero_grad()
            (loss(logs, part) + nn.functional.mse_loss(forecasts, part.returns)).backward()
            nn.utils.clip_grad_norm_(self.network.parameters(), 1)
            for optimiser in self.optimisers:
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()


def progress(options: argparse.Namespace) -> Iterator[tuple[int, float]]:
    """Before each batch: the decisions made once it is over, and the share of the run that has gone."""
    started, size = time.monotonic(), STEPS * options.games
    for done in range(0, options.decisions, size):
        share = max(done / options.decisions, (time.monotonic() - started) / (60 * options.minutes))
        if share >= 1:
            return
        yield done + size, share


def train(network: Network, own: Games, sparring: Games, options: argparse.Namespace) -> dict[str, Points]:
    """Gives the learning curve. The rate falls to nothing in each of the two stages."""
    learner = Learner(network)
    agreements: Points = []
    scores: Points = []
    for done, share in progress(options):
        if share < options.imitate:
            batch = own.play(network, STEPS, imitating=True)
            learner.learn(batch, imitation_loss, IMITATION_RATE * (1 - share / options.imitate))
            agreements.append((done, torch.cat([step.agreed for step in batch]).float().mean().item()))
            print(f"{done:>11,} decisions: {agreements[-1][1]:.1%} agreement with greedy", flush=True)
            continue
        batch = own.play(network, STEPS // 2) + sparring.play(network, STEPS // 2)
        left = (1 - share) / (1 - options.imitate)
        learner.learn(batch, partial(ppo_loss, entropy_bonus=ENTROPY_BONUS * left), PLAY_RATE * left)
        if len(sparring.results) >= GAMES_A_POINT:
            scores.append((done, (float(np.mean(sparring.results)) + 1) / 2))
            sparring.results.clear()
            print(f"{done:>11,} decisions: {scores[-1][1]:.1%} score against greedy", flush=True)
    return {"Agreement with greedy": agreements, "Score against greedy, sampling its actions": scores}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("ruleset", help="its id, such as dogfight")
    add("--out", type=Path, required=True, help="the .onnx file to write; the curve goes beside it, as .svg")
    add("--decisions", type=int, default=50_000_000, help="stop after so many (default: %(default)s)")
    add("--minutes", type=float, default=30, help="or after this long (default: %(default)s)")
    add("--imitate", type=float, default=0.1, help="the share of the run that imitates (default: 0.1)")
    add("--games", type=int, default=512, help="played at once (default: %(default)s)")
    add("--width", type=int, default=96, help="of the network's layers (default: %(default)s)")
    add("--skip", nargs="+", default=[], metavar="TABLE", help="tables of the observation to leave unread")
    add("--seed", type=int, default=0, help="of the games and of the network (default: 0)")
    add("--load", action="append", default=[], metavar="FOLDER", help="a ruleset of your own, once built")
    options = parser.parse_args()
    if min(options.decisions, options.minutes, options.games, options.width) <= 0:
        parser.error("--decisions, --minutes, --games and --width must be above 0")
    if not 0 <= options.imitate <= 1:
        parser.error("--imitate must be from 0 to 1")
    if options.out.suffix != ".onnx" or not options.out.parent.is_dir():
        parser.error("--out must end in .onnx, in a folder that exists")
    return options


def main(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    scenarios = f"{options.ruleset}/training"
    open_games = partial(
        BatchEnv,
        scenarios=[scenarios],
        encoding="entities",
        games=options.games,
        scores=True,
        rulesets=options.load,
    )
    with ExitStack() as stack:
        env = stack.enter_context(open_games(seed=f"self-play {options.seed}"))
        own = sparring = Games(env)
        if options.imitate < 1:
            against = open_games(seed=f"sparring {options.seed}", opponent="greedy", alternate_sides=True)
            sparring = Games(stack.enter_context(against))
        network = Network(env, options.width, options.skip)
        lines = train(network, own, sparring, options)
        export(network, env, options.out)
    options.out.with_suffix(".svg").write_text(chart(f"Learning on {scenarios}", lines))
    print(f"Wrote {options.out}, in {sum(os.times()[:4]) / 60:.1f} minutes of processor time.")


if __name__ == "__main__":
    try:
        main(read_options())
    except SandtableError as error:
        raise SystemExit(str(error)) from None

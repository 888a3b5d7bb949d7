import pickle

import numpy as np
import pytest

from sandtable import BatchEnv, IllegalActionError, SandtableError

STRAIGHT_ON = 24
# Blue is one hex from the northern edge, flying north.
BRINK = """
ruleset: dogfight
name: Brink
board: { radius: 10 }
turnLimit: 20
types: { fighter: { points: 7 } }
sides:
  - { id: blue, aircraft: [{ id: b, type: fighter, q: 0, r: -9, facing: N, speed: 3, altitude: 3 }] }
  - { id: red, aircraft: [{ id: r, type: fighter, q: 0, r: 5, facing: N, speed: 3, altitude: 3 }] }
"""


def course(env, steps):
    return [[array.tobytes() for array in env.step(env.bot_actions("random"))] for _ in range(steps)]


def test_each_array_has_its_shape_and_its_meaning():
    with BatchEnv("dogfight/duel", 3) as env:
        step = env.step([STRAIGHT_ON] * 3)
        assert [seat.id for seat in env.seats] == ["blue", "red"]
        assert step.seats.tolist() == [1, 1, 1]
        assert [array.shape for array in step] == [(3,), (3, 32), (3, 120), (3,), (3,), (3,), (0, 32)]
        # Blue has flown 3 of the 12 hexes between them.
        enemy = step.observations[2, env.observation_layout["others"].columns]
        assert enemy.tolist() == [1, 0, 0, 9 / 8, 0, 0, -1, 0, 0.5]
        assert np.flatnonzero(step.masks[2]).tolist() == list(env.legal_moves(2))
        assert env.observe(2, 1).tolist() == step.observations[2].tolist()
        assert "<svg" in env.draw(2)


def test_a_scenario_file_and_the_end_of_one_game_among_several(tmp_path):
    path = tmp_path / "brink.yaml"
    path.write_text(BRINK)
    with BatchEnv(path, 3) as env:
        actions = env.bot_actions("greedy")
        actions[1] = STRAIGHT_ON
        step = env.step(actions)
        assert step.rewards.tolist() == [0, -1, 0]
        assert step.terminated.tolist() == step.ended.tolist() == [False, True, False]
        assert step.final_observations[:, env.observation_layout["self"].columns].tolist() == [[0] * 9]


def test_a_seed_fixes_the_games_and_a_step_is_not_overwritten():
    with BatchEnv("dogfight/sweep", 16, opponent="greedy") as env:
        first = env.reset(seed=7)
        kept = first.observations.copy()
        expected = course(env, 40)
        assert (first.observations == kept).all()
        env.reset(seed="7")
        assert course(env, 40) == expected
        env.reset(seed=8)
        assert course(env, 40) != expected


def test_a_reply_larger_than_the_pipe_arrives_whole():
    with BatchEnv("dogfight/sweep", 20_000) as env:
        step = env.restore(env.clone())
        assert (step.observations == step.observations[0]).all()
        assert (step.masks == step.masks[0]).all()


def test_a_snapshot_plays_on_alike_in_another_process():
    with BatchEnv("dogfight/sweep", 4, seed=1) as env, BatchEnv("dogfight/sweep", 4, seed=1) as other:
        course(env, 10)
        other.restore(env.clone())
        assert course(other, 100) == course(env, 100)
        step = other.restore(env.clone([2]), np.arange(2), resample=5)
        assert (step.observations[:2] == env.current().observations[2]).all()
        with pytest.raises(SandtableError, match="damaged"):
            other.restore(env.clone()[:-1])


def test_a_masked_out_action_raises_and_changes_nothing():
    with BatchEnv("dogfight/duel", 2) as env:
        masked_out = env.current().masks[1].argmin()
        before = env.clone()
        with pytest.raises(
            IllegalActionError, match=f"Action {masked_out} is masked out in game 1"
        ) as refusal:
            env.step([STRAIGHT_ON, masked_out])
        assert pickle.loads(pickle.dumps(refusal.value)).code == "ILLEGAL_MOVE"
        for actions in ([24.0, 24.0], [24], [[24, 24]], [24, 2**32 + 24], [True, True], None):
            with pytest.raises(SandtableError, match="actions"):
                env.step(actions)
        with pytest.raises(SandtableError, match="not booleans"):
            env.reset(games=np.array([True, False]))
        assert env.clone() == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"scenario": "dogfight/nowhere"}, "dogfight/duel"),
        ({"scenario": "missing.yaml"}, "Cannot read"),
        ({"scenario_text": BRINK.replace("speed: 3", "speed: 99")}, "speed"),
        ({"scenario": "dogfight/duel", "games": 0}, "games"),
        ({"scenario": "dogfight/duel", "opponent": "clever"}, "no bot"),
        ({"scenario": "dogfight/duel", "games": 2.5}, "games"),
        ({"scenario": "dogfight/duel", "alternate_sides": np.True_}, "name a bot"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(SandtableError, match=cause):
        BatchEnv(**options)


def test_two_threads_play_the_same_games_as_one():
    options = {"seed": 1, "opponent": "greedy", "max_steps": 5}
    with (
        BatchEnv("dogfight/duel", 9, **options) as one,
        BatchEnv("dogfight/duel", 9, threads=2, **options) as two,
    ):
        assert course(two, 20) == course(one, 20)


def test_steps_that_are_sent_together_and_received_later_are_ordinary_steps():
    with BatchEnv("dogfight/duel", 2, seed=1) as first, BatchEnv("dogfight/duel", 2, seed=1) as second:
        first.send([STRAIGHT_ON] * 2)
        expected = second.step([STRAIGHT_ON] * 2)
        for call in (first.current, lambda: first.send([STRAIGHT_ON] * 2)):
            with pytest.raises(SandtableError, match="receive it first"):
                call()
        assert [array.tobytes() for array in first.receive()] == [array.tobytes() for array in expected]
        with pytest.raises(SandtableError, match="send one first"):
            first.receive()

        first.send([STRAIGHT_ON, 9])
        with pytest.raises(IllegalActionError, match="game 1"):
            first.receive()
        assert course(first, 3) == course(second, 3)

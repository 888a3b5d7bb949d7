"""A copy carries on the same games, and the games after them."""

import copy
import pickle
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from sandtable import BatchEnv

NAME = "sandtable.gym:Sandtable-v0"


@pytest.fixture(
    params=[copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids=["deepcopy", "pickle"]
)
def duplicate(request):
    return request.param


def batch_course(env):
    return [[array.tobytes() for array in env.step(env.bot_actions("random"))] for _ in range(40)]


@pytest.mark.parametrize("seed", [None, 5, [5, None, "x"]])
def test_a_batch(duplicate, seed):
    with BatchEnv("dogfight/sweep", 3, opponent="random", alternate_sides=True, max_steps=7) as env:
        env.reset(seed)
        batch_course(env)
        with duplicate(env) as twin:
            assert twin.pid != env.pid
            assert batch_course(twin) == batch_course(env)


def test_a_scenario_file_need_not_outlive_the_original(sandtable, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(sandtable("scenarios", "fleet/patrol").stdout)
    with BatchEnv(path) as env:
        saved = pickle.dumps(env)
        expected = batch_course(env)
    path.unlink()
    with pickle.loads(saved) as twin:
        assert batch_course(twin) == expected


def test_a_wrapped_env(duplicate, ruleset_scenario):
    def course(env, steps):
        for _ in range(steps):
            step = env.step(env.action_space.sample())
            yield step
            if step[2] or step[3]:
                yield env.reset()

    with gymnasium.make(NAME, scenario=ruleset_scenario, max_episode_steps=6) as env:
        env.reset()
        list(course(env, 3))
        with duplicate(env) as twin:
            assert data_equivalence(list(course(twin, 15)), list(course(env, 15)), exact=True)


def test_a_vector_env(duplicate):
    def course(env):
        return [env.step(env.action_space.sample()) for _ in range(20)]

    with closing(gymnasium.make_vec(NAME, 4, scenario="dogfight/duel", max_episode_steps=3)) as env:
        env.reset(seed=np.arange(4))
        course(env)
        with closing(duplicate(env)) as twin:
            assert data_equivalence(course(twin), course(env), exact=True)

import pickle
from contextlib import closing

import pytest

pytest.importorskip("pettingzoo")

from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

from sandtable import IllegalActionError
from sandtable.aec import SandtableAECEnv

# They advise on names of agents and on dictionaries as observations, from which their own games are exempt.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def test_api(scenario):
    with closing(SandtableAECEnv(scenario)) as env:
        api_test(env)


def test_seed(scenario):
    seed_test(lambda: SandtableAECEnv(scenario))


def test_both_sides_hear_the_result():
    with closing(SandtableAECEnv("dogfight/duel")) as env:
        env.reset(seed=0)
        assert not env.observe("red")["action_mask"].any()
        with pytest.raises(IllegalActionError):
            env.step(env.observe("blue")["action_mask"].argmin())
        results = {}
        for agent in env.agent_iter():
            _, results[agent], terminated, _, _ = env.last()
            env.step(None if terminated else 24)
        assert sorted(results.values()) == [-1, 1]


def test_truncation_leaves_the_next_agent_its_mask():
    cut, whole = SandtableAECEnv("dogfight/duel", max_steps=1), SandtableAECEnv("dogfight/duel")
    with closing(cut), closing(whole):
        for env in (cut, whole):
            env.reset(seed=0)
            env.step(24)
        assert cut.truncations == {"blue": True, "red": True}
        for agent in ("blue", "red"):
            assert data_equivalence(cut.observe(agent), whole.observe(agent), exact=True)


def test_a_pickled_game_carries_on():
    with closing(SandtableAECEnv("dogfight/duel")) as env:
        env.step(24)
        with closing(pickle.loads(pickle.dumps(env))) as twin:
            for _ in env.agent_iter():
                assert data_equivalence(twin.last(), env.last(), exact=True)
                action = None if env.last()[2] else 24
                twin.step(action)
                env.step(action)


def test_a_reset_option_is_not_ignored_in_silence():
    with closing(SandtableAECEnv("dogfight/duel")) as env, pytest.warns(UserWarning, match="'side'"):
        env.reset(options={"side": "red"})

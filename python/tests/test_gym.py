from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import RescaleObservation
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from sandtable import IllegalActionError, SandtableError
from sandtable.gym import SandtableEnv, SandtableVectorEnv

NAME = "sandtable.gym:Sandtable-v0"

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*not having a spec")


def test_check_env(scenario):
    with gymnasium.make(NAME, scenario=scenario, opponent="greedy") as env:
        check_env(env.unwrapped)


def test_check_env_on_the_second_side():
    with SandtableEnv("fleet/patrol", alternate_sides=True) as env:
        check_env(env)


def test_only_a_sample_from_before_the_reset_stands_for_any_legal_action():
    with SandtableEnv("fleet/patrol") as env:
        opening = env.reset(seed=1)[1]["action_mask"]
        env.step(env.action_space.sample())
        drawn = env.action_space.sample()
        assert not opening[drawn]
        env.reset(seed=1)
        with pytest.raises(IllegalActionError):
            env.step(np.int64(int(drawn)))
        env.step(drawn)


def test_rescaled_observations_keep_their_meaning(scenario):
    low, high = np.float32(0), np.float32(1)
    with RescaleObservation(gymnasium.make(NAME, scenario=scenario), low, high) as env:
        batch = env.unwrapped.batch
        env.reset(seed=0)
        env.action_space.seed(0)
        for _ in range(50):
            observation, _, terminated, _, info = env.step(env.action_space.sample())
            assert observation in env.observation_space
            if terminated:
                env.reset()
                continue
            restored = batch.observation_low + observation * (batch.observation_high - batch.observation_low)
            assert np.allclose(restored, batch.observe(0, info["seat"]), atol=1e-5)


def test_truncation_shows_the_decision_that_was_to_come(ruleset_scenario):
    with SandtableEnv(ruleset_scenario) as whole, SandtableEnv(ruleset_scenario, max_steps=2) as cut:
        for seed in range(5):
            whole.reset(seed=seed)
            cut.reset(seed=seed)
            whole.action_space.seed(seed)
            for _ in range(2):
                action = whole.action_space.sample()
                expected, last = whole.step(action), cut.step(action)
            assert last[3] == last[4]["action_mask"].any() == (not expected[2])
            assert data_equivalence(last[::4], expected[::4], exact=True)


def test_an_episode_from_reset_to_its_reward():
    with SandtableEnv("dogfight/duel", opponent="random") as env:
        _, info = env.reset(seed=1)
        with pytest.raises(IllegalActionError):
            env.step(info["action_mask"].argmin())
        assert env.action_masks().tolist() == info["action_mask"].tolist()
        # From r = 6 at speed 3, the sixth move straight on leaves a board of radius 10.
        assert [env.step(24)[1:4] for _ in range(6)] == [(0, False, False)] * 5 + [(-1, True, False)]
        with pytest.raises(ResetNeeded):
            env.step(24)


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_the_vector_env_resets_as_gymnasium_does(mode):
    options = {"scenario": "dogfight/duel", "max_episode_steps": 5}
    env = gymnasium.make_vec(NAME, 3, autoreset_mode=mode, **options)
    reference = gymnasium.make_vec(NAME, 3, "sync", {"autoreset_mode": mode}, **options)
    with closing(reference), closing(env):
        assert data_equivalence(env.reset(seed=[3, 9, 3]), reference.reset(seed=[3, 9, 3]))
        env.action_space.seed(3)
        endings = set()
        for _ in range(200):
            actions = env.action_space.sample()
            observations, rewards, terminated, truncated, info = env.step(actions)
            theirs = reference.step(actions)
            # TimeLimit also flags a game that the rules end at its last step.
            theirs = (*theirs[:3], theirs[3] & ~theirs[2], theirs[4])
            ours = (observations, rewards.astype(float), terminated, truncated, info)
            assert data_equivalence(ours, theirs, exact=True)
            endings |= set(zip(terminated, truncated, strict=True))
        assert endings == {(False, False), (True, False), (False, True)}


@pytest.mark.parametrize("seed", [7, [1, None, 2]])
def test_part_of_a_batch_is_seeded_as_gymnasium_does(seed):
    seen = []
    for mode in ("vector_entry_point", "sync"):
        with closing(gymnasium.make_vec(NAME, 3, mode, scenario="dogfight/duel", side="red")) as env:
            env.reset(seed=[4, 5, 6])
            seen.append(env.reset(seed=seed, options={"reset_mask": np.array([False, True, True])})[0])
    assert seen[0].tolist() == seen[1].tolist()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"options": {"scenario": "fleet/patrol"}}, "'scenario' is unknown"),
        ({"options": {"reset_mask": [0, 1, 1]}}, "reset_mask"),
        ({"seed": [1, 2, 3]}, "seed"),
        ({"seed": [1, 0.5]}, "seed"),
        ({"seed": 0.5}, "seed"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_bad_reset_names_its_cause_and_changes_nothing(arguments, cause):
    for env in (SandtableEnv("dogfight/duel"), SandtableVectorEnv("dogfight/duel", 2)):
        with closing(env):
            before = env.batch.clone()
            with pytest.raises(SandtableError, match=cause):
                env.reset(**arguments)
            assert env.batch.clone() == before


def test_replace_illegal_touches_only_masked_out_actions():
    with closing(SandtableVectorEnv("dogfight/duel", 2, replace_illegal=True)) as env:
        masked_out = env.reset(seed=0)[1]["action_mask"][1].argmin()
        with pytest.raises(IllegalActionError):
            env.step(np.array([24, 120]))
        env.reset(seed=0)
        observations, *_ = env.step(np.array([24, masked_out]))
        env.reset(seed=0)
        expected, *_ = env.step(np.array([24, env.batch.bot_actions("random")[1]]))
        assert observations.tolist() == expected.tolist()


def test_a_reset_mask_begins_only_its_games():
    with closing(SandtableVectorEnv("dogfight/duel", 2, autoreset_mode=AutoresetMode.DISABLED)) as env:
        opening, _ = env.reset(seed=0)
        later, *_ = env.step(np.array([24, 24]))
        observations, _ = env.reset(options={"reset_mask": np.array([False, True])})
        assert observations.tolist() == [later[0].tolist(), opening[1].tolist()]


def test_a_truncated_game_that_a_reset_mask_leaves_out_still_shows_its_end():
    options = {"max_steps": 1, "autoreset_mode": AutoresetMode.DISABLED}
    with closing(SandtableVectorEnv("dogfight/duel", 2, **options)) as env:
        last, *_, last_info = env.step(np.array([24, 24]))
        observations, info = env.reset(options={"reset_mask": np.array([True, False])})
        assert observations[1].tolist() == last[1].tolist()
        assert info["action_mask"][1].tolist() == last_info["action_mask"][1].tolist()


def test_make_vec_works_under_a_wrapper():
    made = gymnasium.make_vec(NAME, 8, scenario="dogfight/duel", max_steps=1)
    with closing(RecordEpisodeStatistics(made)) as env:
        assert isinstance(env.unwrapped, SandtableVectorEnv)
        env.reset(seed=0)
        observations, *_, info = env.step(env.action_space.sample())
        assert observations in env.observation_space
        assert info["episode"]["l"].tolist() == [1] * 8

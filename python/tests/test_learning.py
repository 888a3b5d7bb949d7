import copy

import numpy as np
import pytest
from test_batch import BRINK, STRAIGHT_ON

from sandtable import BatchEnv, SandtableError


def blank(leaves):
    return np.zeros(leaves.masks.shape), np.zeros((len(leaves.games), 1))


def test_each_game_draws_a_scenario_and_a_copy_needs_no_file(tmp_path):
    (path := tmp_path / "brink.yaml").write_text(BRINK)
    scenarios = [path, BRINK.replace("Brink", "Text"), "dogfight/sweep"]
    with BatchEnv(games=12, scenarios=scenarios, scores=True, true_states=True, seed=1) as env:
        assert (env.encoding, env.scenarios) == ("entities", ("Brink", "Text", "dogfight/sweep"))
        step = env.current()
        at_brink = step.scenarios < 2
        assert set(step.scenarios) == {0, 1, 2}
        assert all((step.observations[game] == env.observe(game, 0)).all() for game in range(12))
        assert (step.true_states == step.observations).all()
        tables = env.observation_layout.values()
        assert sum(table.rows * len(table.column_names) for table in tables) == env.observation_size
        path.unlink()
        with copy.deepcopy(env) as other:
            actions = np.where(at_brink, STRAIGHT_ON, env.bot_actions("greedy"))
            step = env.step(actions)
            assert (other.step(actions).scenarios == step.scenarios).all()
        assert step.losses[at_brink].tolist() == [[1, 0]] * at_brink.sum()
        assert step.points[at_brink].tolist() == [[0, 7]] * at_brink.sum()
        assert len(step.final_observations) == at_brink.sum()
    with pytest.raises(SandtableError, match="give a list"):
        BatchEnv(scenarios="dogfight/training")


def test_a_search_learns_that_the_edge_is_fatal_and_survives_a_broken_network():
    with BatchEnv(games=3, scenario_text=BRINK, seed=1) as env:
        with pytest.raises(SandtableError, match=r"logits of shape \(3, 120\)"):
            env.search(lambda leaves: (np.zeros(3), np.zeros(3)))
        with pytest.raises(ZeroDivisionError):
            env.search(lambda leaves: 1 / 0)
        result = env.search(blank, 120, considered=120, noise=0, games=[0, 2])
        assert result.visits.sum(axis=1).tolist() == [120, 0, 120]
        assert result.action_values[:, STRAIGHT_ON].tolist() == [-1, 0, -1]
        assert result.policies.sum(axis=1) == pytest.approx([1, 0, 1], abs=1e-5)
        assert env.step(result.actions[[0, 2]], games=[0, 2]).seats.tolist() == [1, 0, 1]


def test_snapshots_are_split_and_joined_with_their_results():
    with BatchEnv(games=2, scenario_text=BRINK, auto_reset="disabled") as env:
        key = env.information_keys()[0]
        env.step([STRAIGHT_ON], games=[0])
        step = env.restore(env.split(env.clone())[::-1])
        assert (step.rewards.tolist(), step.terminated.tolist()) == ([0, -1], [False, True])
        assert env.information_keys().tolist() == [key, 0]


def test_gymnasium_gives_the_scenario_and_the_scores_in_info():
    pytest.importorskip("gymnasium")
    from sandtable.gym import SandtableEnv, SandtableVectorEnv

    options = {"scenarios": [BRINK, BRINK], "scores": True, "true_states": True}
    single, vector = SandtableEnv(**options), SandtableVectorEnv(num_envs=2, **options)
    observation, info = single.reset(seed=1)
    assert observation in single.observation_space and (info["true_state"] == observation).all()
    assert vector.reset(seed=1)[1]["scenario"][0] == info["scenario"]
    assert single.step(STRAIGHT_ON)[4]["points"].tolist() == [0, 7]
    assert vector.step([STRAIGHT_ON] * 2)[4]["losses"].tolist() == [[1, 0]] * 2
    single.close()
    vector.close()


def test_pettingzoo_gives_each_agent_its_own_scores():
    pytest.importorskip("pettingzoo")
    from sandtable.aec import SandtableAECEnv

    env = SandtableAECEnv(scenarios=[BRINK], scores=True, true_states=True)
    assert (env.state() == env.observe("blue")["observation"]).all()
    env.step(STRAIGHT_ON)
    assert [env.infos[agent]["points"].tolist() for agent in ("blue", "red")] == [[0, 7], [7, 0]]
    env.close()

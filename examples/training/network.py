"""A small network that plays any ruleset, built from the layout of its entity observations."""

import warnings
from collections.abc import Collection
from pathlib import Path

import torch
from torch import Tensor, nn

from sandtable import BatchEnv, ObservationField, SandtableError
from sandtable.network import stamp


class Table(nn.Module):
    """Encodes each row that is present with the same weights, and scores the actions that belong to it."""

    def __init__(self, field: ObservationField, width: int) -> None:
        super().__init__()
        self.field = field
        self.first = nn.Linear(len(field.column_names), width)
        self.second = nn.Linear(width, width)
        self.head = nn.Linear(width, sum(link.per_row for link in field.actions)) if field.actions else None

    def encode(self, observations: Tensor, context: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Gives each present row's place among all the rows, the game that it is in, and its code."""
        rows = observations[:, self.field.columns].reshape(-1, len(self.field.column_names))
        places = rows[:, 0].nonzero()[:, 0]
        games = places // self.field.rows
        hidden = self.first(rows.index_select(0, places)) + context.index_select(0, games)
        return places, games, self.second(hidden.relu()).relu()

    def actions(self) -> list[int]:
        """The action of each logit, row by row."""
        rows, links = range(self.field.rows), self.field.actions
        return [
            link.first + row * link.per_row + n for row in rows for link in links for n in range(link.per_row)
        ]


def summed(values: Tensor, places: Tensor, count: int) -> Tensor:
    """`count` rows, each the sum of the values that have its place."""
    zeros = values.new_zeros(count, values.shape[1])
    if torch.onnx.is_in_onnx_export():
        # The exporter's `index_add` is wrong where places repeat. This is the same, and slower.
        return zeros.scatter_add(0, places[:, None].expand_as(values), values)
    return zeros.index_add(0, places, values)


class Network(nn.Module):
    """Gives a logit for each action, and two forecasts: the result, and the lead in points yet to come."""

    def __init__(self, env: BatchEnv, width: int, skip: Collection[str] = ()) -> None:
        super().__init__()
        many = [name for name, field in env.observation_layout.items() if field.rows > 1]
        if not set(skip) <= set(many):
            raise SandtableError(f"--skip: name some of {', '.join(many)}.")
        fields = [field for name, field in env.observation_layout.items() if name not in skip]
        self.singles = [field.columns for field in fields if field.rows == 1]
        self.tables = [Table(field, width) for field in fields if field.rows > 1]
        self.registered = nn.ModuleList(self.tables)
        self.context = nn.Linear(sum(columns.stop - columns.start for columns in self.singles), 2 * width)
        self.trunk = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width), nn.ReLU())
        self.forecasts = nn.Linear(width, 2)
        tied = [action for table in self.tables for action in table.actions()]
        free = sorted(set(range(env.action_count)) - set(tied))
        self.free = nn.Linear(width, len(free)) if free else None
        self.query = nn.Linear(width, width) if tied else None
        # Where each action's logit is, once those of the trunk and of the tables are laid end to end.
        place = {action: index for index, action in enumerate(free + tied)}
        self.order = torch.tensor([place[action] for action in range(env.action_count)])

    def forward(self, observations: Tensor) -> tuple[Tensor, Tensor]:
        count = observations.shape[0]
        singles = torch.cat([observations[:, columns] for columns in self.singles], 1)
        context, pooled = self.context(singles).chunk(2, 1)
        pooled = pooled.relu()
        encoded = [table.encode(observations, context) for table in self.tables]
        for _, games, codes in encoded:
            pooled = pooled + summed(codes, games, count)
        pooled = nn.functional.layer_norm(pooled, [self.forecasts.in_features])
        state = pooled + self.trunk(pooled)

        logits = [self.free(state)] if self.free else []
        query = self.query(state) if self.query else state
        for table, (places, games, codes) in zip(self.tables, encoded, strict=True):
            if table.head:
                hidden = (codes + query.index_select(0, games)).relu()
                logits.append(summed(table.head(hidden), places, count * table.field.rows).reshape(count, -1))
        return torch.cat(logits, 1).index_select(1, self.order), self.forecasts(state)


class Player(nn.Module):
    """The network as Sandtable plays it."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, observations: Tensor) -> tuple[Tensor, Tensor]:
        logits, forecasts = self.network(observations)
        return logits, forecasts[:, 0].clamp(-1, 1)


def export(network: Network, env: BatchEnv, file: Path) -> None:
    names = ["observations", "logits", "value"]
    # The newer exporter, which PyTorch's warning urges, needs one more package.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        torch.onnx.export(
            Player(network),
            (torch.ones(2, env.observation_size),),
            file,
            dynamo=False,
            opset_version=18,
            input_names=names[:1],
            output_names=names[1:],
            dynamic_axes={name: {0: "batch"} for name in names},
        )
    stamp(file, env)

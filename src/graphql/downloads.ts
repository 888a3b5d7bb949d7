import { SandtableError } from "../errors.js";
import { downloadable, downloadPath } from "../simulation/datasets/downloads.js";
import { type Builder, describedEnum } from "./builder.js";
import { Simulation } from "./simulations.js";

const ROWS = { GAMES: "games", DECISIONS: "decisions" } as const;
const FORMATS = { PARQUET: "parquet", NDJSON: "ndjson", CSV: "csv" } as const;

const DatasetRows = describedEnum("DatasetRows", "What one row of a dataset is.", {
  GAMES: "A game: its winner, ending, length and losses.",
  DECISIONS: "A decision: the seat's observation, mask and action, and how the game ended.",
});

const DatasetFormat = describedEnum("DatasetFormat", "A dataset's file format.", {
  PARQUET: "Apache Parquet, with the whole scenario in its metadata.",
  NDJSON: "A JSON object on each line.",
  CSV: "Comma-separated values, with a header.",
});

export function addDownloads(builder: Builder): void {
  builder.objectField(Simulation(builder), "downloadUrl", (t) =>
    t.string({
      nullable: true,
      description:
        "Where to GET the rows of its gamesDone games. Null until the run has ended, or if a bot thinks by the clock.",
      args: {
        rows: t.arg({
          type: DatasetRows(builder),
          required: true,
          defaultValue: "GAMES",
          description: "What a row is.",
        }),
        format: t.arg({
          type: DatasetFormat(builder),
          required: true,
          defaultValue: "PARQUET",
          description: "The format.",
        }),
      },
      resolve: (run, { rows, format }, context) => {
        if (downloadable(run) instanceof SandtableError) return null;
        return context.urlOf(downloadPath(run.id, { rows: ROWS[rows], format: FORMATS[format] }));
      },
    }),
  );
}

import { Command, InvalidArgumentError, Option } from "commander";
import { badInput } from "../errors.js";
import { readFlag, sameWord } from "../sdk/scenarios/words.js";
import { LIMITS } from "../server/limits.js";
import type { ServerOptions } from "../server/server.js";
import { commaList, examples, wholeNumber } from "./options.js";

interface Options extends Omit<ServerOptions, "apiKeys" | "limits" | "networks"> {
  network?: Record<string, string>;
  keys?: string;
  limit?: Record<string, number>;
}

const SWITCHES = ["allowAnyone", "trustProxy", "runShards"] as const;

/** `--log-level` is also read from SANDTABLE_LOG_LEVEL, and so on. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`SANDTABLE_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

function limitList(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const pairs = text.split(/,(?!\d)/).map((pair) => pair.split("="));
  if (pairs.some((pair) => pair.length !== 2)) throw new InvalidArgumentError("Give each as name=number.");
  return {
    ...earlier,
    ...Object.fromEntries(
      pairs.map(([name = "", value = ""]) => [
        sameWord(name, Object.keys(LIMITS)) ?? name,
        wholeNumber(value),
      ]),
    ),
  };
}

function networkList(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const networks = new Map(Object.entries(earlier));
  for (const pair of text.split(/,(?=[\w-]+=)/)) {
    const [, name, file] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    if (!name || !file) throw new InvalidArgumentError("Give each as name=file.");
    if (networks.has(name)) throw new InvalidArgumentError(`The name ${name} is given twice.`);
    networks.set(name, file);
  }
  return Object.fromEntries(networks);
}

/** Commander takes any value of a switch's variable for yes, even "false". */
function readSwitches(command: Command, options: Options): void {
  for (const name of SWITCHES.filter((key) => command.getOptionValueSource(key) === "env")) {
    const variable = command.options.find((option) => option.attributeName() === name)?.envVar ?? "";
    const isSet = readFlag(process.env[variable] || "false");
    if (isSet === null) throw badInput(variable, "must be true or false");
    options[name] = isSet;
  }
}

export const serveCommand = new Command("serve")
  .description("serve the GraphQL API, with GraphiQL at the same address")
  .addOption(setting("--host <host>", "the address to listen on").default("127.0.0.1"))
  .addOption(setting("--port <n>", "the port; 0 picks a free one").argParser(wholeNumber).default(4000))
  .addOption(
    setting("--db <file>", "a SQLite file, created if missing, or a postgres:// URL").default("sandtable.db"),
  )
  .addOption(
    setting("--threads <n>", "threads for runs, and for bots (default: one for each core)").argParser(
      wholeNumber,
    ),
  )
  .addOption(setting("--run-shards", "on PostgreSQL, play the shards of runs here as well as on workers"))
  .addOption(
    setting(
      "--keys <file>",
      "API keys and their quotas, in YAML or JSON; or list keys in SANDTABLE_API_KEYS",
    ),
  )
  .addOption(
    setting(
      "--network <name=file,...>",
      "ONNX networks, to play seats and give hints as onnx:NAME",
    ).argParser(networkList),
  )
  .addOption(setting("--allow-anyone", "listen beyond loopback with no API keys"))
  .addOption(
    setting("--allow-host <names>", "host names to answer to when there are no API keys").argParser(
      commaList,
    ),
  )
  .addOption(
    setting(
      "--cors-origin <origins>",
      "the origins whose pages may call it, or * (default: loopback)",
    ).argParser(commaList),
  )
  .addOption(setting("--trust-proxy", "take callers' addresses from the last X-Forwarded-For entry"))
  .addOption(
    setting("--limit <name=n,...>", "change limits, such as requestsPerMinute=600").argParser(limitList),
  )
  .addOption(
    setting("--log-level <level>", "silent, error, warn, info, or debug for every request").default("info"),
  )
  .addHelpText(
    "after",
    examples(
      "serve --port 8080 --db games.db",
      "serve --host 0.0.0.0 --keys keys.yaml --cors-origin https://example.org",
    ),
  )
  .action(async ({ keys, limit, network, ...options }: Options, command: Command) => {
    const { setFlagsFromString } = await import("node:v8");
    // On a large machine V8 lets garbage grow to three times what is live before it collects.
    setFlagsFromString("--heap-growing-percent=60");
    const { startServer } = await import("../server/server.js");
    const { keysFromList, readKeyFile } = await import("../server/api-keys.js");
    const listed = process.env.SANDTABLE_API_KEYS;
    readSwitches(command, options);
    const apiKeys = [
      ...(keys === undefined ? [] : readKeyFile(keys)),
      ...(listed ? keysFromList(listed) : []),
    ];
    const { checkOutputs, databaseOutput } = await import("./outputs.js");
    await checkOutputs({ "--keys": keys }, { "--db": databaseOutput(options.db) });
    const server = await startServer({ ...options, apiKeys, limits: limit, networks: network });
    for (const signal of ["SIGINT", "SIGTERM"])
      process.once(signal, () => server.close().finally(() => process.exit()));
    // Standard output may be a log on a full disk, which is no reason to stop. The console ignores its errors.
    process.stdout.removeAllListeners("error");
    console.log(server.url);
  });

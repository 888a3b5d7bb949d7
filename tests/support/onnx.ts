// Writes small ONNX files by hand, so that tests need neither Python nor stored weights.
import { writeFileSync } from "node:fs";

const [FLOAT, BOOL] = [1, 9];

const varint = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...varint(number >>> 7)]);
const whole = (field, number) => Buffer.from([field << 3, ...varint(number)]);
function part(field, ...pieces) {
  const body = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
  return Buffer.concat([Buffer.from([field * 8 + 2, ...varint(body.length)]), body]);
}

const dimension = (size) => part(1, typeof size === "string" ? part(2, size) : whole(1, size));
const port = (field, name, type, ...shape) =>
  part(field, part(1, name), part(2, part(1, whole(1, type), part(2, ...shape.map(dimension)))));
const weights = (name, shape, values) =>
  part(
    5,
    ...shape.map((size) => whole(1, size)),
    whole(2, FLOAT),
    part(8, name),
    part(9, Float32Array.from(values).buffer),
  );
const node = (operator, output, ...inputs) =>
  part(1, ...inputs.map((name) => part(1, name)), part(2, output), part(4, operator));

/**
 * A network with logits `observations × weight + bias`, where the mask allows, and the value `tanh(value)`.
 * `stamp` changes its metadata, in which null leaves a key out.
 */
export function writeNetwork(file, table, options = {}) {
  const {
    encoding = "flat",
    weight = () => 0,
    bias = () => 0,
    value = 0,
    rows = "batch",
    stamp = {},
  } = options;
  const { version, size, actionCount } = table.observationSpec(encoding);
  const matrix = Array.from({ length: size * actionCount }, (_, at) =>
    weight(Math.floor(at / actionCount), at % actionCount),
  );
  const graph = part(
    7,
    node("Gemm", "scores", "observations", "weight", "bias"),
    node("Where", "logits", "mask", "scores", "never"),
    node("Gemm", "raw", "observations", "zeros", "level"),
    node("Tanh", "value", "raw"),
    part(2, "test"),
    weights("weight", [size, actionCount], matrix),
    weights(
      "bias",
      [actionCount],
      Array.from({ length: actionCount }, (_, action) => bias(action)),
    ),
    weights("never", [1], [Number.NEGATIVE_INFINITY]),
    weights("zeros", [size, 1], new Float32Array(size)),
    weights("level", [1], [value]),
    port(11, "observations", FLOAT, rows, size),
    port(11, "mask", BOOL, rows, actionCount),
    port(12, "logits", FLOAT, rows, actionCount),
    port(12, "value", FLOAT, rows, 1),
  );
  const facts = {
    ruleset: table.ruleset.id,
    encoding,
    observationVersion: version,
    observationSize: size,
    actionCount,
  };
  const metadata = Object.entries({ ...facts, ...stamp })
    .filter(([, fact]) => fact !== null)
    .map(([key, fact]) => part(14, part(1, `sandtable.${key}`), part(2, String(fact))));
  writeFileSync(file, Buffer.concat([whole(1, 8), graph, part(8, whole(2, 17)), ...metadata]));
  return file;
}

/** Small whole numbers over a power of two, with no pattern. */
const scatter = (input, action) => ((Math.imul(input * 1009 + action + 1, 0x9e3779b1) >>> 22) - 512) / 256;

/** A network, and the same arithmetic as a policy in JavaScript. */
export function writeTwins(file, table, encoding = "flat") {
  // The dogfight's first 72 actions fly level, so that its games last.
  const bias = (action) => (action < 72 ? 20 : 0);
  const logit = (observation, action) =>
    observation.reduce((sum, value, input) => sum + value * scatter(input, action), bias(action));
  const rank = ({ observation, legalActions }) =>
    legalActions
      .map((action) => [action, logit(observation, action)])
      .sort((a, b) => b[1] - a[1])
      .map(([action]) => action);
  writeNetwork(file, table, { encoding, weight: scatter, bias, value: Math.atanh(0.5) });
  return { file, bot: `onnx:${file}`, rank, policy: { encoding, act: (decision) => rank(decision)[0] } };
}

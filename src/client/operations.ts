// Rewrites an operation so that sending it again is safe.
import {
  type DocumentNode,
  type FieldNode,
  Kind,
  type NameNode,
  type OperationDefinitionNode,
  parse,
  print,
  type ValueNode,
} from "graphql";
import { ClientError } from "./errors.js";

export type Variables = Record<string, unknown>;

export interface RequestBody {
  query: string;
  variables: Variables;
}

/** Their `input` takes an idempotencyKey. */
export const KEYED_MUTATIONS = [
  "submitMove",
  "resign",
  "withdrawGame",
  "undoMove",
  "askTakeBack",
  "answerTakeBack",
  "intervene",
  "pauseGame",
  "resumeGame",
];
/** Running one of these twice does no more than running it once. */
const HARMLESS_MUTATIONS = [
  "createUrlToken",
  "recoverSeat",
  "cancelSimulation",
  "cancelSweep",
  "cancelTournament",
  "__typename",
];

/** The subscriptions that resume, each with the field whose last value is its `after`. */
const RESUMED_BY: Readonly<Record<string, string>> = { gameEvents: "sequence", notices: "cursor" };

/** Resuming needs that field, whether or not the caller selects it. */
export const SEQUENCE_ALIAS = "sandtableSequence";

const named = (value: string): NameNode => ({ kind: Kind.NAME, value });

function randomKey(): string {
  // randomUUID is missing from pages that are not served over HTTPS or from loopback.
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");
}

function argumentOf(field: FieldNode, name: string): ValueNode | undefined {
  return field.arguments?.find((argument) => argument.name.value === name)?.value;
}

function withArgument(field: FieldNode, name: string, value: ValueNode): FieldNode {
  const others = field.arguments?.filter((argument) => argument.name.value !== name) ?? [];
  return { ...field, arguments: [...others, { kind: Kind.ARGUMENT, name: named(name), value }] };
}

/** A key that the caller gave is kept. Null if the input is not there to take one. */
function withKey(field: FieldNode, variables: Variables): FieldNode | null {
  const input = argumentOf(field, "input");
  if (input?.kind === Kind.VARIABLE) {
    const given = variables[input.name.value] as Variables | undefined;
    if (!given) return null;
    variables[input.name.value] = { ...given, idempotencyKey: given.idempotencyKey ?? randomKey() };
    return field;
  }
  if (input?.kind !== Kind.OBJECT) return null;
  const key = input.fields.find(({ name }) => name.value === "idempotencyKey");
  if (key?.value.kind === Kind.VARIABLE) variables[key.value.name.value] ??= randomKey();
  if (key && key.value.kind !== Kind.NULL) return field;
  const value: ValueNode = { kind: Kind.STRING, value: randomKey() };
  return withArgument(field, "input", {
    ...input,
    fields: [
      ...input.fields.filter((other) => other !== key),
      { kind: Kind.OBJECT_FIELD, name: named("idempotencyKey"), value },
    ],
  });
}

function parsed(source: DocumentNode | string): DocumentNode {
  try {
    return typeof source === "string" ? parse(source) : source;
  } catch (error) {
    throw new ClientError("BAD_INPUT", error instanceof Error ? error.message : String(error));
  }
}

export class Operation {
  private readonly document: DocumentNode;
  private readonly definition: OperationDefinitionNode;

  constructor(
    source: DocumentNode | string,
    private readonly variables: Variables = {},
  ) {
    this.document = parsed(source);
    const [first, second] = this.document.definitions.filter(
      (definition) => definition.kind === Kind.OPERATION_DEFINITION,
    );
    if (!first || second) throw new ClientError("BAD_INPUT", "A document must hold exactly one operation.");
    this.definition = first;
  }

  get isSubscription(): boolean {
    return this.definition.operation === "subscription";
  }

  /** A query or a mutation, with an idempotency key wherever one fits. */
  keyed(): { body: RequestBody; isRepeatable: boolean } {
    const variables = { ...this.variables };
    if (this.definition.operation === "query") return { body: this.body(variables), isRepeatable: true };
    const fields = this.definition.selectionSet.selections.map((field) => {
      if (field.kind !== Kind.FIELD) return null;
      if (HARMLESS_MUTATIONS.includes(field.name.value)) return field;
      return KEYED_MUTATIONS.includes(field.name.value) ? withKey(field, variables) : null;
    });
    return { body: this.body(variables, fields), isRepeatable: !fields.includes(null) };
  }

  /** A subscription. One that resumes selects SEQUENCE_ALIAS too, and starts above `after` if that is given. */
  resumed(after: number | string | undefined): RequestBody {
    const variables = { ...this.variables };
    const [field] = this.definition.selectionSet.selections;
    if (field?.kind !== Kind.FIELD)
      throw new ClientError("BAD_INPUT", "Name a subscription's field in the operation, not in a fragment.");
    const place = RESUMED_BY[field.name.value];
    if (place === undefined || !field.selectionSet) return this.body(variables);
    const sequence: FieldNode = { kind: Kind.FIELD, alias: named(SEQUENCE_ALIAS), name: named(place) };
    const selections = [...field.selectionSet.selections, sequence];
    let resumed: FieldNode = { ...field, selectionSet: { ...field.selectionSet, selections } };
    if (after !== undefined) {
      const given = argumentOf(field, "after");
      if (given?.kind === Kind.VARIABLE) variables[given.name.value] = after;
      else resumed = withArgument(resumed, "after", { kind: Kind.INT, value: String(after) });
    }
    return this.body(variables, [resumed]);
  }

  /** `fields` stand in for the operation's own, place by place. */
  private body(variables: Variables, fields: readonly (FieldNode | null)[] = []): RequestBody {
    const { selectionSet } = this.definition;
    const selections = selectionSet.selections.map((selection, place) => fields[place] ?? selection);
    const definitions = this.document.definitions.map((definition) =>
      definition === this.definition
        ? { ...this.definition, selectionSet: { ...selectionSet, selections } }
        : definition,
    );
    return { query: print({ ...this.document, definitions }), variables };
  }
}

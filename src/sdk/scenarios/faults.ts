import type { z } from "zod";
import { fieldName, quote, SandtableError } from "../../errors.js";

export const MAX_FAULTS_LISTED = 50;

export const ADD_QUOTES = "put the text in quotes";
export const CUT_BY_COMMENT = `a # after a space starts a comment: ${ADD_QUOTES}, or put a space after the #`;

export interface Fault {
  line: number;
  /** Empty for a fault of the whole file. */
  field: string;
  cause: string;
}

export function describeFault({ line, field, cause }: Fault): string {
  return `line ${line}: ${field ? `${field}: ` : ""}${cause}`;
}

export function invalidScenario(faults: readonly Fault[]): SandtableError {
  const listed = faults.toSorted((a, b) => a.line - b.line).slice(0, MAX_FAULTS_LISTED);
  const more = faults.length > listed.length ? [`and ${faults.length - listed.length} more`] : [];
  const message = ["The scenario is not valid:", ...listed.map(describeFault), ...more].join("\n  ");
  return new SandtableError("BAD_INPUT", message, { faults: listed });
}

export function refusal(line: number, cause: string, path: readonly PropertyKey[] = []): SandtableError {
  return invalidScenario([{ line, field: fieldName(path), cause }]);
}

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
};

function describeBound(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const isHigh = issue.code === "too_big";
  const relation =
    issue.inclusive === false ? (isHigh ? "less than" : "more than") : isHigh ? "at most" : "at least";
  const bound = `${issue.exact ? "exactly" : relation} ${isHigh ? issue.maximum : issue.minimum}`;
  if (issue.origin === "array") return `must list ${bound}`;
  return issue.origin === "string"
    ? `must have ${bound} characters`
    : `must be ${bound}, not ${quote(issue.input)}`;
}

function describeKind({ expected, input }: z.core.$ZodIssueInvalidType): string {
  const kind = `must be ${KINDS[expected] ?? expected}`;
  if (input === null) return `${kind}, and is empty`;
  return `${kind}, not ${quote(input)}${expected === "string" ? `: ${ADD_QUOTES}` : ""}`;
}

function causeOf(issue: z.core.$ZodIssue): string {
  const isMissing = issue.input === undefined;
  switch (issue.code) {
    case "invalid_type":
      return isMissing ? "is missing" : describeKind(issue);
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}${isMissing ? "" : `, not ${quote(issue.input)}`}`;
    case "too_big":
    case "too_small":
      return describeBound(issue);
    case "invalid_key":
      return issue.issues.map(causeOf).join("; ");
    default:
      return issue.message;
  }
}

export function faultsOf(
  issues: readonly z.core.$ZodIssue[],
  lineAt: (path: readonly PropertyKey[]) => number,
): Fault[] {
  const fault = (path: readonly PropertyKey[], cause: string): Fault => ({
    line: lineAt(path),
    field: fieldName(path),
    cause,
  });
  return issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => fault([...issue.path, key], "is not a known key"))
      : [fault(issue.path, causeOf(issue))],
  );
}

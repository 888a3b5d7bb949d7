// Text as a YAML document, or else the slip that keeps it from being one.
import {
  Composer,
  CST,
  type Document,
  isScalar,
  Lexer,
  type LineCounter,
  Parser,
  type YAMLError,
} from "yaml";
import { ADD_QUOTES, CUT_BY_COMMENT, refusal } from "./faults.js";

const MAX_NESTING = 32;

/** Tags such as !!omap would give objects whose contents no schema sees. Survey finds repeated keys faster. */
const OPTIONS = { schema: "core", resolveKnownTags: false, stringKeys: true, uniqueKeys: false };

/** What pasted or typed text brings with it, and the library's messages do not name. */
const SLIPS: readonly [RegExp, string][] = [
  [/^\s*```/, "remove the Markdown fences around the scenario"],
  [/^\s*\/[/*]/, "a comment starts with #"],
  [/(^\s*|[:-])\u00A0/, "replace its no-break spaces with plain ones"],
  [/^ *(- )?\w+: +\w[^#]*:( |$)/, `a colon and a space start a new value: ${ADD_QUOTES}`],
  [
    /^ *(- )?\w+: +([@`%,]|![^!]|[-?>|] +[^\s#]|(\[[^\]]*\]|\{[^}]*\}|"[^"]*"|'[^']*'(?!')) *[^\s#,\]}]|'[^']*$)/,
    `YAML takes its first sign for syntax: ${ADD_QUOTES}`,
  ],
];

/** A string, or else a comment as editors allow in JSON. */
const JSON_COMMENT = /"(?:[^"\\\n]|\\.)*"?|(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/g;

/** Keeps every line where it was. */
function withoutJsonComments(text: string): string {
  if (!/^\s*[[{/]/.test(text)) return text;
  const bare = text.replace(JSON_COMMENT, (all, comment?: string) => comment?.replace(/./g, "") ?? all);
  return /^\s*(\[\s*)?\{\s*"/.test(bare) ? bare : text;
}

/** Stops at deep nesting, before the library's recursion can exhaust the stack. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_NESTING)
      throw refusal(lines.lineStarts.length, `lists and keys nest at most ${MAX_NESTING} deep`);
  }
  yield* parser.end();
}

/** In `{ id: Spitfire #2, q: 0 }` a comment takes the brace, which is missed only on a later line. */
function commentThatCuts(text: string, errorAt: number): number | undefined {
  let [offset, depth, isAfterText] = [0, 0, false];
  let comment: number | undefined;
  for (const lexeme of new Lexer().lex(text)) {
    const type = CST.tokenType(lexeme);
    if (type === "comment" && isAfterText && /^#\S.*[,\]}]/.test(lexeme)) comment ??= offset;
    if (type === "flow-map-start" || type === "flow-seq-start") depth++;
    if (type === "flow-map-end" || type === "flow-seq-end") depth--;
    if (depth === 0) comment = undefined;
    if (type !== "space") isAfterText = type === null || type === "map-value-ind";
    // These three are the lexer's own marks, and not in the text.
    if (type !== "scalar" && type !== "doc-mode" && type !== "flow-error-end") offset += lexeme.length;
    if (offset > errorAt && (type === "newline" || comment !== undefined)) break;
  }
  return comment;
}

function syntaxFault(text: string, lines: LineCounter, { code, pos, message }: YAMLError): Error {
  const comment = commentThatCuts(text, pos[0]);
  const { line } = lines.linePos(comment ?? pos[0]);
  if (comment !== undefined) return refusal(line, CUT_BY_COMMENT);
  const source = text.split("\n")[line - 1] ?? "";
  if (code === "BAD_INDENT" && /^ *\t/.test(source))
    return refusal(line, "Tabs are not allowed as indentation");
  const slip = SLIPS.find(([sign]) => sign.test(source))?.[1];
  if (slip === undefined && (code === "BLOCK_IN_FLOW" || code === "BLOCK_AS_IMPLICIT_KEY")) {
    const other = code === "BLOCK_IN_FLOW" ? "a comma is missing" : "the next line is indented too far";
    return refusal(line, `either ${other}, or some text holds a colon: ${ADD_QUOTES}`);
  }
  return refusal(line, slip ?? message);
}

function isBlank({ contents }: Document): boolean {
  return contents === null || (isScalar(contents) && contents.source === "");
}

/** Undefined if the text holds nothing. */
export function onlyDocument(written: string, lines: LineCounter): Document | undefined {
  // The library does not take a lone carriage return for a line's end. Macs may store an accent apart from its letter.
  const text = withoutJsonComments(written.replace(/\r\n?/g, "\n").normalize());
  let only: Document | undefined;
  for (const document of new Composer(OPTIONS).compose(tokensOf(text, lines), true, text.length)) {
    // One slip brings a train of errors, and the first is the cause.
    const [error] = [...document.errors, ...document.warnings].toSorted((a, b) => a.pos[0] - b.pos[0]);
    if (error) throw syntaxFault(text, lines, error);
    if (isBlank(document)) continue;
    if (only)
      throw refusal(
        lines.linePos(document.range[0]).line,
        "a file holds one scenario, and a second starts here",
      );
    only = document;
  }
  return only;
}

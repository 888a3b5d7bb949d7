// An error loses its class between threads, so a task that may refuse gives its refusal as data.
import { SandtableError } from "../../errors.js";

export type Answer<Value> =
  { value: Value } | { refusal: Pick<SandtableError, "code" | "message" | "details"> };

export async function answerOf<Value>(work: () => Value | Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    return { refusal: { code: error.code, message: error.message, details: error.details } };
  }
}

export function accepted<Value>(answer: Answer<Value>): Value {
  if ("value" in answer) return answer.value;
  throw new SandtableError(answer.refusal.code, answer.refusal.message, answer.refusal.details);
}

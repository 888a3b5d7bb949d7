import { type ExecutionResult, GraphQLError } from "graphql";
import { isAsyncIterable, type Plugin } from "graphql-yoga";
import type { RequestContext } from "./gate.js";
import type { Limits } from "./limits.js";

/**
 * Counts the open subscriptions. Each is read only as fast as its connection takes messages, so a slow one
 * queues nothing; one that has stalled is disconnected, and resumes with `after`.
 */
export class Subscriptions {
  private readonly open = new Set<RequestContext>();
  private readonly byCaller = new Map<string, number>();
  private isClosed = false;

  constructor(
    private readonly limits: Limits,
    /** Turns an error that ends a stream into what its reader is told. */
    private readonly mask: (error: unknown) => GraphQLError,
  ) {}

  get count(): number {
    return this.open.size;
  }

  /** Cuts them without completing them, so that their clients reconnect. Any that opens later is cut too. */
  close(): void {
    this.isClosed = true;
    for (const context of this.open) context.drop();
  }

  get plugin(): Plugin<RequestContext> {
    return {
      onSubscribe: ({ args: { contextValue: context } }) => ({
        onSubscribeResult: ({ result, setResult }) => {
          if (!isAsyncIterable(result)) return;
          const stream: AsyncIterator<ExecutionResult> = result[Symbol.asyncIterator]();
          if (this.isClosed) context.drop();
          const refusal = this.refusalOf(context);
          if (refusal) stream.return?.();
          setResult(refusal ? { errors: [refusal] } : this.track(stream, context));
        },
      }),
    };
  }

  private refusalOf({ caller }: RequestContext): GraphQLError | null {
    const isCallerFull =
      caller !== null && (this.byCaller.get(caller) ?? 0) >= this.limits.subscriptionsPerCaller;
    const limit = isCallerFull
      ? "subscriptionsPerCaller"
      : this.count >= this.limits.subscriptions
        ? "subscriptions"
        : null;
    const message = `Too many subscriptions are open: the limit (${limit}) is ${limit && this.limits[limit]}.`;
    return limit && new GraphQLError(message, { extensions: { code: "LIMIT_EXCEEDED", limit } });
  }

  private countCaller(caller: string | null, change: number): void {
    if (caller === null) return;
    const count = (this.byCaller.get(caller) ?? 0) + change;
    if (count > 0) this.byCaller.set(caller, count);
    else this.byCaller.delete(caller);
  }

  private track(
    stream: AsyncIterator<ExecutionResult>,
    context: RequestContext,
  ): AsyncIterableIterator<ExecutionResult> {
    let stall: NodeJS.Timeout | undefined;
    const end = async (): Promise<IteratorResult<ExecutionResult>> => {
      clearTimeout(stall);
      if (this.open.delete(context)) {
        this.countCaller(context.caller, -1);
        await stream.return?.();
      }
      return { done: true, value: undefined };
    };
    const awaitReader = (): void => {
      stall = setTimeout(() => {
        context.drop();
        end();
      }, this.limits.slowSubscriberMs).unref();
    };
    this.open.add(context);
    this.countCaller(context.caller, 1);
    awaitReader();
    return {
      next: async () => {
        clearTimeout(stall);
        context.meter.reset();
        try {
          const next = this.open.has(context) ? await stream.next() : null;
          if (!next || next.done) return await end();
          awaitReader();
          return next;
        } catch (error) {
          await end();
          return { done: false, value: { errors: [this.mask(error)] } };
        }
      },
      return: end,
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}

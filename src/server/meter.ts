// A query's price is an estimate, since it cannot know how long a game is. The meter counts what is really done.
import {
  defaultFieldResolver,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  isObjectType,
} from "graphql";
import { inTurn } from "../engine/slices.js";
import { limitExceeded, type SandtableError } from "../errors.js";
import type { Price } from "../sdk/model/fields.js";
import type { Limits } from "./limits.js";

/** A field of this price or more waits for its turn. A cheaper one is not worth a look at the clock. */
const PRICE_OF_A_TURN = 100;
const CHARACTERS_AROUND_A_VALUE = 10;

/** What one operation has cost so far, or one message of a subscription. */
export class Meter {
  /** Roughly those of the answer. */
  characters = 0;
  private units = 0;
  private refusal: SandtableError | undefined;

  constructor(private readonly limits: Limits) {}

  /** Refuses once a limit is passed, and ever after. */
  charge(units: number, characters = 0): void {
    const { queryCost, answerCharacters } = this.limits;
    this.units += units;
    this.characters += characters;
    if (this.units <= queryCost && this.characters <= answerCharacters) return;
    const limit = this.units > queryCost ? "queryCost" : "answerCharacters";
    this.refusal ??= limitExceeded(
      limit,
      `The answer passes the limit (${limit}) of ${this.limits[limit]}: ask for less at a time.`,
    );
    throw this.refusal;
  }

  reset(): void {
    this.units = this.characters = 0;
    this.refusal = undefined;
  }
}

type Resolver = GraphQLFieldResolver<unknown, { meter: Meter }>;

/** The executor completes each item before it takes the next, so those past the slice's end wait for another. */
function* itemsInTurn(items: Iterable<unknown>, meter: Meter): Generator<unknown> {
  for (const item of items) {
    try {
      yield inTurn(meter, () => {
        meter.charge(1);
        return item;
      });
    } catch (error) {
      return yield Promise.reject(error);
    }
  }
}

function metered(resolve: Resolver, priceOf: (args: object) => number, isObjectList: boolean): Resolver {
  const counted = (value: unknown, meter: Meter): unknown => {
    if (value instanceof Promise) return value.then((settled) => counted(settled, meter));
    if (typeof value === "string") meter.charge(0, value.length);
    if (!Array.isArray(value)) return value;
    if (isObjectList) return itemsInTurn(value, meter);
    meter.charge(value.length >> 2, CHARACTERS_AROUND_A_VALUE * value.length);
    return value;
  };
  return (source, args, context, info) => {
    const { meter } = context;
    try {
      const price = priceOf(args);
      meter.charge(price, (info.path.key as string).length + CHARACTERS_AROUND_A_VALUE);
      if (price < PRICE_OF_A_TURN) return counted(resolve(source, args, context, info), meter);
      return counted(
        inTurn(meter, () => resolve(source, args, context, info)),
        meter,
      );
    } catch (error) {
      // When an item of a list throws, graphql-js drops those still pending, and their failures would end the process.
      return Promise.reject(error);
    }
  };
}

/** Makes every field of a priced schema count its work, and share the thread. */
export function meterSchema(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (type.name.startsWith("__")) continue;
    for (const field of Object.values(type.getFields())) {
      const pricing = (field.extensions.complexity ?? { field: 1 }) as Price | ((args: object) => Price);
      const priceOf =
        typeof pricing === "function" ? (args: object) => pricing(args).field : () => pricing.field;
      const isObjectList = isListType(getNullableType(field.type)) && !isLeafType(getNamedType(field.type));
      field.resolve = metered(field.resolve ?? defaultFieldResolver, priceOf, isObjectList);
    }
  }
}

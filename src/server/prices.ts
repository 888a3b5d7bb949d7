import { type GraphQLSchema, isInterfaceType, isObjectType } from "graphql";
import type { Price } from "../sdk/model/fields.js";

type Pricing = Price | ((args: Record<string, unknown>) => Price);

const TYPICAL_EVENTS = 300;
const count = (value: unknown, fallback: number): number => (typeof value === "number" ? value : fallback);
const flat = (field: number): Price => ({ field });

/** In units of one plain field. A list that is not named here counts its selection ten times. A model prices its own fields. */
const PRICES: Readonly<Record<string, Pricing>> = {
  "Query.game": flat(200),
  "Query.games": ({ first }) => ({
    field: 500 * Math.max(0, Math.min(count(first, 0), 100)),
    multiplier: Math.min(count(first, 0), 100),
  }),
  "GamePage.games": { field: 1, multiplier: 1 },
  "Query.gamesWaiting": ({ tokens }) => ({
    field: 10_000,
    multiplier: Array.isArray(tokens) ? Math.min(tokens.length, 100) : 1,
  }),
  "Subscription.gamesWaiting": ({ tokens }) => ({
    field: 10_000,
    multiplier: Array.isArray(tokens) ? Math.min(tokens.length, 100) : 1,
  }),
  "GameView.state": flat(500),
  "GameView.svg": flat(5000),
  "GameView.at": flat(2000),
  "GameView.canUndo": flat(500),
  "Game.rematch": flat(200),
  "Seat.playerId": flat(30),
  "Seat.playerName": flat(30),
  "GameView.luck": flat(500),
  "GameView.observation": flat(2000),
  "GameView.actionMask": flat(500),
  "GameView.observationVersion": flat(100),
  "Seat.botFault": flat(100),
  "GameView.tryMove": flat(500),
  "GameView.legalMoves": { field: 2000, multiplier: 50 },
  "GameView.events": ({ first }) => ({
    field: 5000,
    multiplier: Math.min(count(first, TYPICAL_EVENTS), TYPICAL_EVENTS),
  }),
  "GameView.hints": { field: 200_000, multiplier: 10 },
  "GameView.exportFile": flat(100_000),
  "Mutation.createGame": flat(20_000),
  "Query.scenario": flat(20_000),
  "Query.checkScenario": flat(100_000),
  "Scenario.svg": flat(20_000),
  "Scenario.text": flat(800),
  "Query.simulation": flat(2000),
  "Query.sweep": flat(2000),
  "Query.tournament": flat(2000),
  "Query.savedScenarios": { field: 5000, multiplier: 100 },
  "Mutation.saveScenario": flat(100_000),
  "Mutation.forkGame": flat(200_000),
  "Mutation.importGame": flat(400_000),
  "Mutation.openSimulatedGame": flat(400_000),
  "Mutation.rematch": flat(20_000),
  "Mutation.deleteGame": flat(20_000),
  "Mutation.startSimulation": flat(20_000),
  "Mutation.startSweep": flat(400_000),
  "Mutation.startTournament": flat(20_000),
  "Sweep.cells": { field: 20_000, multiplier: 400 },
  "Sweep.csv": flat(50_000),
  "Sweep.chart": flat(100_000),
  "Tournament.standings": { field: 20_000, multiplier: 16 },
  "Tournament.pairings": { field: 20_000, multiplier: 120 },
};

const OTHER_MUTATION = flat(5000);

/** Writes the prices onto the schema's fields, where the complexity plugin reads them. */
export function priceSchema(schema: GraphQLSchema): void {
  const unused = new Set(Object.keys(PRICES));
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) && !isInterfaceType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const owner = type.getInterfaces().find((shared) => field.name in shared.getFields()) ?? type;
      const name = `${owner.name}.${field.name}`;
      const complexity = PRICES[name] ?? (type === schema.getMutationType() ? OTHER_MUTATION : undefined);
      if (complexity) field.extensions = { ...field.extensions, complexity };
      unused.delete(name);
    }
  }
  if (unused.size > 0) throw new Error(`These priced fields do not exist: ${[...unused].join(", ")}`);
}

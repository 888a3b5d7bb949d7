// Campaigns on a real server.
import { getNamedType, isLeafType, isObjectType } from "graphql";
import { rulesets } from "../../src/catalogue/registry.js";
import { buildSchema } from "../../src/graphql/schema.js";
import { foot, line, scenarioOf } from "../campaign/support.js";

const schema = buildSchema(rulesets);

/** Every field of a type, and of all below it, by the names that the library gives them. */
export function everyField(name) {
  return Object.values(schema.getType(name).getFields())
    .map(({ name: field, type }) =>
      isLeafType(getNamedType(type))
        ? field.replace(/^key$/, "id: key")
        : `${field} { ${everyField(getNamedType(type).name)} }`,
    )
    .join(" ");
}

export const STATE = `state { ... on CampaignState { ${everyField("CampaignState")} } }`;
export const EVENT = `__typename ${schema
  .getPossibleTypes(schema.getType("GameEvent"))
  .filter((type) => isObjectType(type) && type.name.startsWith("Campaign"))
  .map(({ name }) => `... on ${name} { ${everyField(name)} }`)
  .join(" ")} sequence version description`;

/** Blue is a short march from Red. Ally and Rear are each two days' march behind. */
export const FRONT = scenarioOf({
  towns: line(-70, -60, 0, 3, 70, 80),
  calm: false,
  days: 2,
  blue: [
    { id: "Blue", rank: "army", formations: [foot("Van", "C", { infantry: 8000, cavalry: 500 })] },
    { id: "Ally", formations: [foot("Depot", "A")] },
  ],
  red: [
    { id: "Red", formations: [foot("Guard", "D", { infantry: 7000, deployed: true })] },
    { id: "Rear", formations: [foot("Reserve", "F")] },
  ],
});

export const ATTACK = { kind: "MARCH", formations: ["Van"], town: "D", onContact: "ATTACK" };

const INTERVENE = `mutation ($input: InterveneInput!) { intervene(input: $input) { events { description } } }`;

/** One game, with its tokens. `who` is a seat, "umpire", or nothing for a spectator. */
export class ServedCampaign {
  constructor(api, { id, tokens }) {
    Object.assign(this, { api, id, tokens });
  }

  static async create(api, input = {}, scenario = FRONT) {
    const source = input.scenario ? {} : { scenarioText: JSON.stringify(scenario) };
    return new ServedCampaign(
      api,
      await api.createGame({ ...source, seed: "twins", private: false, ...input }),
    );
  }

  read(who, fields) {
    return this.api.read(this.id, fields, this.tokens[who]);
  }

  async state(who, fields) {
    return (await this.read(who, `state { ... on CampaignState { ${fields} } }`)).state;
  }

  /** The whole answer, errors included. */
  query(who, fields) {
    return this.api.send(
      `query ($id: ID!) { game(id: $id) { ${fields} } }`,
      { id: this.id },
      this.tokens[who],
    );
  }

  order(seat, campaign, fields = "game { version }", guards = {}) {
    return this.api.move(this.id, this.tokens[seat], { move: { campaign }, ...guards }, fields);
  }

  refusedOrder(seat, campaign, more = {}) {
    return this.api.refusedMove(this.id, this.tokens[seat], { move: { campaign }, ...more });
  }

  intervene(campaign, guards = {}) {
    return this.api.ask(
      INTERVENE,
      { input: { gameId: this.id, act: { campaign }, ...guards } },
      this.tokens.umpire,
    );
  }

  refusedAct(who, campaign) {
    return this.api.refusal(INTERVENE, { input: { gameId: this.id, act: { campaign } } }, this.tokens[who]);
  }

  /** pauseGame, resumeGame, resign or askTakeBack: the whole answer. */
  act(who, mutation) {
    const query = `mutation ($id: ID!) { ${mutation}(input: { gameId: $id }) { game { paused } } }`;
    return this.api.send(query, { id: this.id }, this.tokens[who]);
  }

  /** Everyone waits until then, whatever news comes. */
  async runTo(time) {
    for (;;) {
      const { toAct, state } = await this.read("umpire", "toAct state { ... on CampaignState { time } }");
      if (state.time >= time || toAct.length === 0) return;
      for (const seat of toAct) await this.order(seat, { kind: "WAIT", time });
    }
  }
}

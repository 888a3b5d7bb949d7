import { expect, test } from "vitest";
import { Campaign } from "./support.js";

const time = "1799-04-01T06:15";
const { table } = await Campaign.of();
const { en, fr } = table.ruleset.wording;

/** The members of one of the kernel's enums. */
const namesOf = (name) => Object.keys(table.machine.kernel[name]).filter((key) => Number.isNaN(Number(key)));

function detailsOf(incident) {
  if (incident.startsWith("PARTY_")) return namesOf("PartyKind");
  if (incident.startsWith("ORDER_")) return ["MARCH"];
  if (incident.startsWith("WORK_")) {
    const orders = namesOf("OrderKind");
    return orders.slice(orders.indexOf("DAMAGE_BRIDGE"), orders.indexOf("SCOUT"));
  }
  const name = {
    WEATHER: "Weather",
    STATE_CHANGED: "Stance",
    INVESTMENT_CHANGED: "Investment",
    SUPPLY_CHANGED: "Supply",
  }[incident];
  return name ? namesOf(name) : [null];
}

const incidents = namesOf("Incident").flatMap((incident) =>
  detailsOf(incident).map((detail) => ({
    type: "CampaignIncident",
    time,
    incident,
    subject: "Victor",
    object: "Kaim",
    town: "Verona",
    detail,
    side: "french",
    men: 1200,
    losses: [{ side: "french", men: 300 }],
  })),
);

const move = { kind: "MARCH", formations: ["Victor"], town: "Verona" };
const news = (kind, more) => ({
  type: "CampaignNewsReceived",
  time,
  commander: "Moreau",
  kind,
  sender: "Victor",
  addressee: "Moreau",
  sentAt: time,
  captured: false,
  topics: [],
  asksForOrders: false,
  order: move,
  issuer: "Scherer",
  text: null,
  binding: false,
  formations: [],
  headquarters: [],
  towns: [],
  bridges: [],
  ...more,
});

const events = [
  ...incidents,
  ...namesOf("DispatchKind").flatMap((kind) =>
    kind === "REPORT" ? namesOf("Topic").map((topic) => news(kind, { topics: [topic] })) : news(kind),
  ),
  { type: "CampaignOrderGiven", time, commander: "Moreau", move },
  { type: "CampaignWoke", time, commander: "Moreau" },
  { type: "CampaignEnded", time, points: [{ side: "french", points: 12 }] },
];

test("every kind of event, incident and report has an English and a French sentence of its own", () => {
  // Past the date, which differs between the languages whatever follows it.
  const sentences = [en, fr].flatMap(({ describeEvent }) =>
    events.map((event) => describeEvent(event).replace(/^.*?15\. /, "")),
  );
  expect(incidents.length).toBeGreaterThan(48);
  expect(sentences.filter((sentence) => /undefined|null|avril|April|french/.test(sentence))).toEqual([]);
  expect(sentences.filter((sentence, index) => sentences.indexOf(sentence) !== index)).toEqual([]);
});

import { expect, it } from "vitest";
import { blocksOf } from "../docs/pages.js";
import { useServer } from "../support/server.js";

const api = useServer();
const NOON = "1799-03-26T12:00";

it("docs/campaign-tutorial.md plays as it is printed", async () => {
  const [create, look, plan, orders, wait, follow, ...rest] = blocksOf(
    "docs/campaign-tutorial.md",
    "graphql",
  ).map(({ code }) => code);
  const { game, seats, umpireToken } = await api.ask(create);
  const tokens = { umpire: umpireToken, [seats[0].seat]: seats[0].token };
  const asPrinted = (code) => [code, { game: game.id }, tokens[/^# (\w+)/.exec(code)?.[1]]];
  const ask = (code) => api.ask(...asPrinted(code));

  expect(await ask(look)).toMatchObject({ toAct: ["Scherer"], state: { time: "1799-03-26T04:00" } });
  const { limits, previewMove } = await ask(plan);
  expect(limits.orders.map(({ kind }) => kind)).toContain("MARCH");
  expect(previewMove.forecast.marches[0].towns.at(-1)).toBe("Pastrengo");
  expect((await ask(orders)).events[0].description).toContain("Delmas and Serurier to march on Pastrengo");
  expect(await ask(wait)).toEqual({ game: { toAct: [] } });
  const senders = [];
  for await (const { time, sender } of api.subscribe(...asPrinted(follow))) {
    senders.push(sender);
    if (time === NOON) break;
    if (time) expect(await ask(wait)).toEqual({ game: { toAct: [] } });
  }
  expect(senders).toContain("Delmas");

  const answers = [];
  for (const code of rest) answers.push(await ask(code));
  const { truth, commanders } = answers.at(-1).hindsight;
  const zophIn = ({ formations }) => formations.find(({ key }) => key === "Zoph");
  expect(zophIn(commanders[0].belief)).toMatchObject({ near: "Rivoli", infantry: 15_000 });
  expect(zophIn(truth).near).not.toBe("Rivoli");
  expect(zophIn(truth).infantry).toBeLessThan(8000);
});

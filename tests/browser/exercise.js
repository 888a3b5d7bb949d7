/** Uses the library as a page would. It closes over nothing, so that a browser can be given its text. */
export async function exercise(library) {
  const games = {};
  for (const { id } of library.rulesets) {
    const [scenario] = library.bundledScenarioIds(id);
    const table = await library.openTable({ scenario, ruleset: library[id] });
    const log = [];
    let position = table.opening;
    for (let move = 0; move < 25 && !table.result(position); move++) {
      const [seat] = table.toAct(position);
      const choice = await library.botMove(table, position, seat, { seed: `bot ${move}` });
      const played = table.play(position, seat, choice, { seed: library.seedWords(`dé ${move}`) });
      log.push(...played.events.map(({ event }) => table.ruleset.wording.en.describeEvent(event)));
      position = played.position;
    }
    const { seconds: _, ...summary } = await library.simulate({
      scenario,
      games: 10,
      seed: "same",
      threads: 1,
    });
    games[id] = { log, picture: table.draw(position, 0), secrets: table.hasSecrets(position), summary };
  }
  const odds = await library.openOdds();
  const rolls = [odds.roll("4d6!kh3 + d{1,5}"), odds.rollOnce("4d6!kh3", { seed: "a" })];
  const referee = await library.EaglesReferee.open();
  const { steps } = referee.engagement(
    { kind: "VOLLEY", attacker: { figures: 12, factor: 3 }, defender: { figures: 12 } },
    { seed: "volley" },
  );
  const fault = await library
    .openTable({ scenarioText: "ruleset: chess" })
    .catch(({ code, message }) => ({ code, message }));
  return JSON.stringify({
    games,
    twoSixes: odds.pool({ dice: 2, target: 6 }).exactly(2),
    rolls,
    steps,
    fault,
  });
}

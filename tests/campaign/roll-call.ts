const WITH_THE_ARMY = ["infantry", "cavalry", "stragglers", "escorts"];
const LOST = ["fallen", "wounded", "dead", "missing", "captured"];

const sum = (items, ...fields) =>
  items.reduce((total, item) => fields.reduce((more, field) => more + item[field], total), 0);
const partiesOf = (formations) => formations.flatMap(({ parties }) => parties);

/** A side's losses are its formations', and the garrisons that were made prisoner. */
export function rollCall({ sides, formations, towns }) {
  return sides.map(({ id, losses }) => {
    const own = formations.filter(({ side }) => side === id);
    const enemy = formations.filter(({ side }) => side !== id);
    const held = towns.filter(({ owner }) => owner === id);
    const hostile = towns.filter(({ owner }) => owner !== id);
    return {
      men:
        sum(own, ...WITH_THE_ARMY) + sum(partiesOf(own), "riders", "guards") + sum(held, "garrison") + losses,
      captured: sum(own, "captured") + losses - sum(own, ...LOST),
      inEnemyHands: sum(enemy, "prisonersHeld") + sum([...partiesOf(enemy), ...hostile], "prisoners"),
      least: Math.min(
        ...own.flatMap((formation) => [...WITH_THE_ARMY, ...LOST].map((field) => formation[field])),
      ),
    };
  });
}

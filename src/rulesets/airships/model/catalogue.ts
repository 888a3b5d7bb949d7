import { id, parametersSchema, record, resolvers, type ValueOf } from "../../../sdk/index.js";
import { catalogue } from "../catalogue.js";
import { parameters } from "../parameters.js";
import { sheetsOf } from "../sheets.js";
import { FIREPOWER, SheetShape } from "./view.js";

const WeaponType = record("AirshipsWeaponType", "A kind of weapon.", {
  id: id("Its name, as a scenario's mounts give it."),
  ...FIREPOWER,
});

const Catalogue = record(
  "AirshipsCatalogue",
  "The types and weapons that any scenario of 1899 may name. They are ours: the rulebook's sheets were never published.",
  { types: SheetShape("The aircraft.").list(), weapons: WeaponType("The weapons.").list() },
);
export type AirshipsCatalogue = ValueOf<typeof Catalogue>;

/** A copy of the built-in aircraft and weapons, under the default rules. */
export function airshipsCatalogue(): AirshipsCatalogue {
  const rules = parametersSchema(parameters).parse({});
  return structuredClone({
    types: [...sheetsOf({ catalogue: true, weapons: {}, types: {}, rules }).values()],
    weapons: Object.entries(catalogue.weapons).map(([id, weapon]) => ({ id, ...weapon })),
  });
}

let served: AirshipsCatalogue | undefined;

export const query = resolvers((t) => ({
  airshipsCatalogue: t(
    Catalogue("The built-in aircraft and weapons of 1899, under the default rules."),
    () => (served ??= airshipsCatalogue()),
  ),
}));

// AIR-14: what an aircraft's sheet holds, and how a scenario's entries combine with the catalogue.

import type * as z from "zod";
import {
  idOrBuiltIn,
  type ParameterValues,
  type Path,
  quote,
  type Report,
  reportRepeats,
  toCentimetres,
  toFixedPoint,
} from "../../sdk/index.js";
import { type AircraftType, catalogue, typeSchema, type Weapon, weaponSchema } from "./catalogue.js";
import type { parameters } from "./parameters.js";

export const typeId = idOrBuiltIn(Object.keys(catalogue.types));
export const weaponEntrySchema = weaponSchema.partial();
export const typeEntrySchema = typeSchema
  .partial()
  .extend({ like: typeId.optional().describe("The catalogue type that gives the fields left out") });

export type Mount = AircraftType["mounts"][number] & Weapon;

/** A type with its weapons looked up and the scenario's rules applied. */
export interface Sheet extends AircraftType {
  id: string;
  mounts: Mount[];
}

export interface SheetSource {
  catalogue: boolean;
  weapons: Readonly<Record<string, z.infer<typeof weaponEntrySchema>>>;
  types: Readonly<Record<string, z.infer<typeof typeEntrySchema>>>;
  rules: ParameterValues<typeof parameters>;
}

export function notAmong(known: Iterable<string>, given: string): string {
  const names = [...known];
  return `must be one of ${names.length > 0 ? names.join(", ") : "those that the scenario defines"}, not ${quote(given)}`;
}

function scaled(centimetres: number, percent: number): number {
  return toCentimetres(toFixedPoint((centimetres * percent) / 100));
}

/** The catalogue's items with the scenario's entries laid over them. One that is incomplete is reported. */
function merge<Item extends object>(
  schema: z.ZodType<Item>,
  base: Readonly<Record<string, Item>>,
  entries: Readonly<Record<string, { like?: string | undefined }>>,
  report: Report,
): Map<string, Item> {
  const originals = new Map(Object.entries(base));
  const items = new Map(originals);
  for (const [id, { like, ...fields }] of Object.entries(entries)) {
    if (like !== undefined && !originals.has(like)) {
      report([id, "like"], notAmong(originals.keys(), like));
      continue;
    }
    const merged = schema.safeParse({ ...originals.get(like ?? id), ...fields });
    if (merged.success) items.set(id, merged.data);
    else for (const { path } of merged.error.issues) report([id, ...(path as Path)], "is missing");
  }
  return items;
}

/** Every type that a scenario may use. A checked scenario has nothing to report. */
export function sheetsOf(source: SheetSource, report: Report = () => {}): Map<string, Sheet> {
  const { rules } = source;
  const base = source.catalogue ? catalogue : { weapons: {}, types: {} };
  const under =
    (key: string): Report =>
    (path, cause) =>
      report([key, ...path], cause);
  const weapons = merge<Weapon>(
    weaponSchema,
    base.weapons,
    source.weapons as Record<string, object>,
    under("weapons"),
  );
  const types = merge<AircraftType>(typeSchema, base.types, source.types, under("types"));
  const sheets = new Map<string, Sheet>();
  for (const [id, type] of types) {
    const pathOf = (index: number, key: string): Path => ["types", id, "mounts", index, key];
    reportRepeats(
      type.mounts.map((mount, index) => ({ id: mount.id, path: pathOf(index, "id") })),
      report,
    );
    const mounts = type.mounts.flatMap((mount, index) => {
      const weapon = weapons.get(mount.weapon);
      if (!weapon) report(pathOf(index, "weapon"), notAmong(weapons.keys(), mount.weapon));
      if (mount.section > type.sections.length)
        report(
          pathOf(index, "section"),
          `must be at most ${type.sections.length}, the number of sections, not ${mount.section}`,
        );
      return weapon
        ? {
            ...mount,
            ...weapon,
            range: scaled(weapon.range, rules.rangePercent),
            rate: weapon.rate + rules.extraDice,
          }
        : [];
    });
    sheets.set(id, { ...type, id, speed: scaled(type.speed, rules.speedPercent), mounts });
  }
  return sheets;
}

/** As assembly/airships/hull.ts packs it. */
export function packHull(sections: readonly number[]): bigint {
  return sections.reduceRight((hull, structure) => (hull << 8n) | BigInt(structure), 0n);
}

// The order of battle, as a scenario writes it.

import * as z from "zod";
import { checkSideIds, idSchema, type Path, quote, type Report, reportRepeats } from "../../../sdk/index.js";

/** The capacities of assembly/campaign/state/. */
export const MAX_FORMATIONS = 768;
/** With the detachments that they may raise. */
export const MAX_SLOTS = 1536;
export const MAX_DETACHMENTS = 4;
export const MAX_SEATS = 30;
export const MAX_INFANTRY = 35_000;
export const MAX_CAVALRY = 10_000;

/** In the order of the kernel's enums. */
export const NATIONS = ["french", "austrian", "russian"] as const;
export const QUALITIES = ["militia", "inexperienced", "experienced", "veryExperienced", "elite"] as const;
export const MORALE_GRADES = ["routed", "demoralised", "shaky", "fair", "good", "excellent"] as const;
export const CAVALRY_CLASSES = ["light", "cossack", "medium", "heavy"] as const;
export const ARTILLERY_GRADES = ["underEquipped", "normal", "wellEquipped"] as const;
export const RANKS = ["division", "corps", "army", "commanderInChief"] as const;

const flag = z.boolean().default(false);
const bonus = z.int().min(0).max(100).default(0);

const formationSchema = z.strictObject({
  id: idSchema.describe("Its name"),
  town: idSchema,
  nation: z.enum(NATIONS).optional().describe("Its side's by default"),
  infantry: z.int().min(0).max(MAX_INFANTRY).default(0),
  cavalry: z.int().min(0).max(MAX_CAVALRY).default(0),
  cavalryClass: z.enum(CAVALRY_CLASSES).default("light"),
  quality: z.enum(QUALITIES).default("experienced"),
  morale: z
    .enum(MORALE_GRADES)
    .exclude(["routed", "demoralised"])
    .default("good")
    .describe("Its own grade (CAM-A15)"),
  moralePercent: z.int().min(1).max(100).default(100).describe("How much of its base morale it starts with"),
  fatigue: z.int().min(0).max(100).default(0),
  artillery: z.enum(ARTILLERY_GRADES).default("normal"),
  park: flag.describe("An army's artillery park marches with it (CAM-A50)"),
  advanceGuard: flag,
  engineers: flag.describe("It has an engineer unit (CAM-D31)"),
  detachment: flag.describe("It neither starts nor joins a battle (CAM-C1)"),
  detachments: z
    .int()
    .min(0)
    .max(MAX_DETACHMENTS)
    .default(1)
    .describe("How many detachments it may have out at once (CAM-D40); a detachment has none"),
  deployed: flag.describe("It starts in battle order, holding its ground"),
});

const commanderSchema = z.strictObject({
  id: idSchema.describe("His name, which is also his seat's"),
  rank: z.enum(RANKS).exclude(["division"]).default("corps"),
  headquarters: idSchema
    .optional()
    .describe("A formation of his side that it travels with, or else a town; his first formation by default"),
  capacity: z
    .int()
    .min(1)
    .max(500)
    .default(12)
    .describe("Combat units that he can handle in a battle (CAM-G13)"),
  attackBonus: bonus.describe("Percentage added to the power of attacking units near him (CAM-G12)"),
  defenceBonus: bonus,
  siegecraft: z.int().min(0).max(40_000).default(0).describe("Men that he is worth at a siege (CAM-E10)"),
  formations: z.array(formationSchema).max(MAX_FORMATIONS).default([]),
});

export const sideSchema = z.strictObject({
  id: idSchema,
  nation: z.enum(NATIONS),
  commanders: z.array(commanderSchema).min(1).max(MAX_SEATS),
});

export type SideSource = z.infer<typeof sideSchema>;
export type CommanderSource = z.infer<typeof commanderSchema>;
export type FormationSource = z.infer<typeof formationSchema>;

/** The names of the detachments that a formation may raise. */
export function detachmentsOf({ id, detachment, detachments }: FormationSource): string[] {
  return Array.from(
    { length: detachment ? 0 : detachments },
    (_, index) => `${id} detachment${index > 0 ? ` ${index + 1}` : ""}`,
  );
}

function checkFormation(formation: FormationSource, path: Path, report: Report): void {
  const { infantry, cavalry, park, advanceGuard } = formation;
  if (infantry + cavalry === 0) report(path, "needs infantry or cavalry (CAM-A2)");
  if (park && infantry === 0) report([...path, "park"], "a park moves with infantry (CAM-A50)");
  if (advanceGuard && (infantry === 0 || cavalry === 0))
    report([...path, "advanceGuard"], "an advance guard has both infantry and cavalry (CAM-A56)");
}

export function checkForces(sides: readonly SideSource[], towns: ReadonlySet<string>, report: Report): void {
  const seats: { id: string; path: Path }[] = [];
  const formations: { id: string; path: Path }[] = [];
  const detachments: { id: string; path: Path }[] = [];
  for (const [sideIndex, side] of sides.entries()) {
    const own = new Set(side.commanders.flatMap((commander) => commander.formations.map(({ id }) => id)));
    if (own.size === 0) report(["sides", sideIndex], "needs at least one formation");
    for (const [seat, commander] of side.commanders.entries()) {
      const path = ["sides", sideIndex, "commanders", seat];
      const { headquarters } = commander;
      seats.push({ id: commander.id, path: [...path, "id"] });
      if (headquarters === undefined && commander.formations.length === 0)
        report([...path, "headquarters"], "is needed for a commander with no formation");
      if (headquarters !== undefined && !own.has(headquarters) && !towns.has(headquarters))
        report(
          [...path, "headquarters"],
          `${quote(headquarters)} is neither a formation of ${side.id} nor a town`,
        );
      for (const [index, formation] of commander.formations.entries()) {
        const place = [...path, "formations", index];
        formations.push({ id: formation.id, path: [...place, "id"] });
        for (const id of detachmentsOf(formation)) detachments.push({ id, path: [...place, "detachments"] });
        if (!towns.has(formation.town))
          report([...place, "town"], `there is no town ${quote(formation.town)}`);
        checkFormation(formation, place, report);
      }
    }
  }
  checkSideIds({ sides }, report);
  // Reports name their senders by id alone.
  reportRepeats([...seats, ...formations], report);
  const names = new Set([...seats, ...formations].map(({ id }) => id));
  for (const { id, path } of detachments)
    if (names.has(id)) report(path, `its detachment would be called ${quote(id)}, which is taken`);
  if (seats.length > MAX_SEATS) report(["sides"], `a campaign has at most ${MAX_SEATS} commanders`);
  if (formations.length > MAX_FORMATIONS)
    report(["sides"], `a campaign has at most ${MAX_FORMATIONS} formations`);
  else if (formations.length + detachments.length > MAX_SLOTS)
    report(["sides"], `a campaign has at most ${MAX_SLOTS} formations and possible detachments in all`);
}

import { badInput, type Hex, hexesOf, itemAt, kernelValues, quote } from "../../sdk/index.js";
import type { EaglesKernel } from "./kernel.js";
import { Terrain } from "./names.js";
import { parameters } from "./parameters.js";
import { budgetOf, type EaglesScenario, FORMATIONS_OF, figureCost, type ScenarioUnit } from "./scenario.js";

type Company = Parameters<EaglesKernel["addPiece"]>[2][number];

export function fullCompanies({ companies }: ScenarioUnit): Company[] {
  return companies.map((company) => ({ ...company, initial: company.figures }));
}

/** All that the model needs to put names to the kernel's numbers. */
export interface Names {
  kernel: EaglesKernel;
  scenario: EaglesScenario;
  roster: Roster;
}

/** A scenario's pieces as the kernel numbers them: the sides interleaved, each with its generals first. */
export class Roster {
  readonly budgets: readonly number[];
  readonly rules: Parameters<EaglesKernel["beginSetup"]>[0] & Parameters<EaglesKernel["beginSetup"]>[1];
  private readonly ids: string[] = [];
  private readonly units: ScenarioUnit[] = [];

  constructor(
    kernel: EaglesKernel,
    private readonly scenario: EaglesScenario,
  ) {
    this.budgets = scenario.sides.map((side) => budgetOf(scenario, side));
    this.rules = { ...kernelValues(kernel, parameters, scenario.rules), turnLimit: scenario.turnLimit };
    scenario.sides.forEach(({ generals, units }, side) => {
      [...generals, ...units].forEach((piece, place) => {
        this.ids[2 * place + side] = piece.id;
        if ("arm" in piece) this.units[2 * place + side] = piece;
      });
    });
  }

  id(slot: number): string {
    return itemAt(this.ids, slot);
  }

  /** Null for the kernel's NOBODY. */
  idOrNull(slot: number): string | null {
    return this.ids[slot] ?? null;
  }

  side(slot: number): string {
    return itemAt(this.scenario.sides, slot & 1).id;
  }

  unit(slot: number): ScenarioUnit {
    return itemAt(this.units, slot);
  }

  /** An objective as the scenario lists it, less its first holder. */
  objective(index: number): Hex & { id: string; points: number } {
    const { id, q, r, points } = itemAt(this.scenario.objectives ?? [], index);
    return { id, q, r, points };
  }

  slotOf(field: string, id: string): number {
    const slot = this.ids.indexOf(id);
    if (slot < 0) throw badInput(field, `this battle has no unit or general ${quote(id)}`);
    return slot;
  }

  setUp(kernel: EaglesKernel): void {
    const { board, terrain, objectives = [], sides, rules } = this.scenario;
    kernel.beginSetup(this.rules, this.rules);
    for (const { q, r } of hexesOf(board)) kernel.setTerrain(q, r, kernel.Terrain.CLEAR);
    for (const kind of Terrain.values)
      for (const [q, r] of terrain[kind] ?? []) kernel.setTerrain(q, r, kernel.Terrain[kind]);
    for (const { q, r, points, heldBy } of objectives)
      kernel.addObjective({ q, r, points, heldBy: sides.findIndex(({ id }) => id === heldBy) });
    sides.forEach(({ rear, units, generals }, side) => {
      kernel.setArmy(side, { budget: itemAt(this.budgets, side), rear: kernel.HexDirection[rear] });
      for (const unit of units) this.addUnit(kernel, unit);
      for (const { id, charisma, with: host, cost = rules.generalCost } of generals) {
        const unplaced = { q: 0, r: 0, facing: 0, formation: 0, quality: 0, sections: 0 };
        const profile = {
          arm: kernel.Arm.GENERAL,
          figures: 1,
          cost,
          charisma,
          host: this.slotOf("with", host),
        };
        kernel.addPiece(this.slotOf("id", id), { ...unplaced, ...profile }, []);
      }
    });
  }

  private addUnit(kernel: EaglesKernel, unit: ScenarioUnit): void {
    const profile = {
      ...unit,
      arm: kernel.Arm[unit.arm],
      quality: kernel.Quality[unit.quality],
      facing: kernel.HexDirection[unit.facing],
      formation: kernel.Formation[unit.formation ?? FORMATIONS_OF[unit.arm][0]],
      cost: figureCost(this.scenario, unit),
      sections: unit.arm === "ARTILLERY" ? (unit.sections ?? Math.ceil(unit.figures / 2)) : 0,
      charisma: 0,
      host: 0,
    };
    kernel.addPiece(this.slotOf("id", unit.id), profile, fullCompanies(unit));
  }
}

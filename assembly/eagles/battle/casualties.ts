import { Dice } from "../../core/dice";
import { Journal } from "../../core/journal";
import { Blow, Engagement, Party, Toll } from "../book/engagement";
import { OfficerFate } from "../book/officers";
import { Prospect, Roll, record } from "./events";
import { Field } from "./field";
import { Generals } from "./generals";
import { Setup } from "./setup";

/** One unit's part in the engagement that is being fought. */
@final
export class Fighter {
  slot: i32 = 0;
  readonly party: Party = new Party();
  blow: Blow = new Blow();
  toll: Toll = new Toll();

  /** Events keep the records that they show, so a recorded engagement takes new ones. */
  @inline enter(slot: i32): Party {
    this.slot = slot;
    if (Journal.isOpen) {
      this.blow = new Blow();
      this.toll = new Toll();
    }
    return this.party;
  }

  /** Rolls, reads the loss table and takes the enemy's figures off. Its party stays as it was mustered. */
  strike(field: Field, enemy: Fighter, isMelee: bool, isFlank: bool, dice: Dice): void {
    const die = dice.d6(isMelee ? Roll.MELEE : Roll.FIRE, this.slot, enemy.slot);
    const losses = Engagement.strike(Setup.rulings, this.party, isMelee, die, this.blow);
    const toll = enemy.toll;
    const piece = field.piece(enemy.slot);
    Engagement.suffer(Setup.rulings, enemy.party, isMelee, losses, toll);
    piece.figures = <i8>toll.figures;
    piece.remainder = <i8>toll.remainder;
    piece.lossesThisRound += losses;
    if (!Journal.isOpen) return;
    const prospect = prospectOf(this.slot, enemy.slot, this.party, isMelee);
    record(field, { struck: { isMelee, isFlank, prospect, blow: this.blow, toll } });
  }

  /** AIG-52 */
  testOfficer(field: Field, dice: Dice): void {
    const toll = this.toll;
    if (!toll.officerTested) return;
    const general: i32 = field.piece(this.slot).partner;
    const piece = field.piece(general);
    const die = Engagement.needsOfficerDie(toll) ? dice.d6(Roll.OFFICER, general, this.slot) : 0;
    Engagement.testOfficer(Setup.rulings, die, toll);
    piece.charisma = <i8>toll.charisma;
    piece.fate = <i8>max(<i32>piece.fate, toll.officerFate);
    if (toll.officerFate === OfficerFate.KILLED) Generals.retire(field, general);
    if (Journal.isOpen) record(field, { officerTested: { general, unit: this.slot, toll } });
  }
}

export const attacker = new Fighter();
export const defender = new Fighter();

export function prospectOf(unit: i32, target: i32, party: Party, isMelee: bool): Prospect {
  const meanLosses = Engagement.meanLosses(Setup.rulings, party, isMelee);
  return { unit, target, baseFactor: party.factor, figures: party.fighting, meanLosses };
}

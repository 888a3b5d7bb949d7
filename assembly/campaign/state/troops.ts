// What troops can be.
export enum Nation {
  FRENCH,
  AUSTRIAN,
  RUSSIAN,
}

/** CAM-A7 */
export enum Quality {
  MILITIA,
  INEXPERIENCED,
  EXPERIENCED,
  VERY_EXPERIENCED,
  ELITE,
}

/** CAM-A10 */
export enum MoraleGrade {
  ROUTED,
  DEMORALISED,
  SHAKY,
  FAIR,
  GOOD,
  EXCELLENT,
}

/** CAM-A22 */
export enum FatigueGrade {
  FRESH,
  STRAINED,
  TIRED,
  EXHAUSTED,
}

/** CAM-A39, CAM-A42 */
export enum Cavalry {
  LIGHT,
  COSSACK,
  MEDIUM,
  HEAVY,
}

/** CAM-A53, CAM-A54 */
export enum Artillery {
  UNDER_EQUIPPED,
  NORMAL,
  WELL_EQUIPPED,
}

/** CAM-B1: the six states. */
export enum Stance {
  RESTING,
  MARCHING,
  BATTLE_ORDER,
  REGROUPING,
  DISPERSED,
  ROUTED,
}

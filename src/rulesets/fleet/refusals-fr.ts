export const IN_FRENCH = {
  WRONG_PHASE: "{phase}",
  TOO_MANY_ORDERS: "La flotte a {limit|ordre} à répartir, et non {actual}",
  NO_ORDERS_LEFT: "Une activation coûte {limit|ordre}, et il n'en reste pas assez : passez",
  GROUP_NOT_YOURS: "Le groupe {group} appartient à l'autre camp",
  GROUP_DESTROYED: "Le groupe {group} n'a plus de vaisseau",
  GROUP_ALREADY_ACTIVATED: "Le groupe {group} a déjà été activé pendant ce tour",
  SHIP_DESTROYED: "{ship} a été détruit",
  SHIP_NOT_IN_GROUP: "{ship} n'est pas dans le groupe actif",
  SHIP_HAS_MOVED: "{ship} s'est déjà déplacé pendant ce tour",
  SHIP_HAS_FIRED: "{ship} a déjà tiré pendant ce tour",
  TOO_FAR: "{ship} peut avancer d'au plus {limitCm} cm, et non de {actualCm}",
  TOO_MANY_ROTATIONS: "{ship} peut faire au plus {limit|rotation}, et non {actual}",
  ROTATES_TOO_LATE: "Dans ce scénario, {ship} ne peut pivoter qu'avant d'avancer",
  ROTATES_TOO_EARLY: "Dans ce scénario, {ship} ne peut pivoter qu'après avoir avancé",
  LEAVES_TABLE: "{ship} doit rester sur la table",
  TARGET_IS_FRIEND: "{ship} est l'un de vos vaisseaux",
  OUT_OF_RANGE: "{target} est au-delà des {limitCm} cm de portée de {ship}",
  OUT_OF_ARC: "{target} est hors de l'arc de chaque arme de {ship} qui pourrait l'atteindre",
};

export const EXPECTED_IN_FRENCH = {
  ORDERS: "Répartissez d'abord les ordres de la flotte, en choisissant sa détection",
  ACTIVATION: "Activez un groupe ou passez",
  MOVEMENT: "Déplacez d'abord chaque vaisseau du groupe actif ; une manœuvre sans étape le laisse sur place",
  FIRE: "Le groupe actif s'est déplacé : tirez ou renoncez à tirer",
  OVER: "La partie est terminée",
};

export const IN_FRENCH = {
  AIRCRAFT_NOT_YOURS: "{aircraft} appartient à l'autre camp",
  AIRCRAFT_LOST: "{aircraft} n'est plus en vol",
  AIRCRAFT_DOOMED: "{aircraft} vole à une vitesse fatale, et sera perdu avant son prochain déplacement",
  AIRCRAFT_HAS_MOVED: "{aircraft} s'est déjà déplacé pendant ce tour",
  POINTS_OVERSPENT: "{aircraft} a {limit|point} de mouvement, et ce parcours en coûte {actual}",
  POINTS_UNSPENT:
    "{aircraft} a {limit|point} de mouvement, et ce parcours en coûte {actual} : il faut tout dépenser",
  SECOND_FREE_TURN:
    "Une manœuvre simple n'a qu'un virage gratuit, d'un côté de case, et {aircraft} en fait {actual}",
  FREE_TURN_TOO_EARLY:
    "{aircraft} doit parcourir {limit|case} avant son virage gratuit, et en a parcouru {actual}",
  FREE_TURN_IN_LAST_HEX:
    "Dans ce scénario, {aircraft} ne peut pas faire son virage gratuit dans la dernière case",
  TURN_AFTER_COMPLEX: "Après avoir viré dans sa case de départ, {aircraft} doit voler droit",
  TURNS_BOTH_WAYS: "{aircraft} doit faire tous ses virages du même côté",
  TOO_MANY_TURNS: "{aircraft} peut virer d'au plus {limit|côté} dans sa case de départ, et non de {actual}",
  SECOND_ALTITUDE_CHANGE: "{aircraft} peut changer d'altitude une fois par déplacement, et non {actual} fois",
  ABOVE_CEILING: "{aircraft} ne peut pas monter à {actual} : son plafond est de {limit}",
  BELOW_FLOOR: "{aircraft} ne peut pas descendre à {actual} : le plancher est à {limit}",
  SPEED_CHANGE_WITH_ALTITUDE:
    "Une montée ou un piqué règle déjà la vitesse de {aircraft} : laissez speedChange à 0",
  SPEED_CHANGE_TOO_LARGE: "{aircraft} peut changer sa vitesse de -1, 0 ou 1, et non de {actual}",
};

export const IN_FRENCH = {
  AWAY_FROM_HEADQUARTERS:
    "Loin de votre quartier général, vous ne pouvez rien envoyer : rentrez d'abord, par RETURN",
  FALLEN: "Le général est tombé : attendez, par WAIT, que son second le remplace",
  AT_HEADQUARTERS: "Vous êtes déjà à votre quartier général",
  TOO_MANY_ORDERS:
    "Vous pouvez donner {limit|ordre} à la fois, et cela en ferait {actual} : attendez d'abord, par WAIT",
  TOO_MANY_LETTERS:
    "Vous avez écrit vos {limit} lettres d'au plus {characters} caractères : envoyez-en une sans texte",
  TOO_MANY_COURIERS: "Un message part avec au plus {limit} estafettes, et non {actual}",
  MARCH_TOO_LONG: "Aucune marche ne dure plus de {limit} heures : hoursPerDay ne peut pas valoir {actual}",
  IMPASSABLE: "Ce point est en montagne ou dans l'eau, où les troupes ne peuvent pas quitter la route",
  TIME_PAST: "Il est déjà {time} : attendez jusqu'à une heure plus tardive",
  NOT_A_COLLEAGUE: "{commander} n'est pas un autre général de votre camp",
  NOT_A_SUBORDINATE: "Vous n'êtes pas le supérieur de {commander} : votre lettre ne peut pas être un ordre",
  NO_SUCH_UNIT: "Une formation compte au plus {limit} unités de combat : unit ne peut pas valoir {actual}",
  ENEMY_FORMATION: "{formation} appartient à l'autre camp",
  FORMATION_DESTROYED: "Vous avez appris que {formation} n'existe plus",
  NOT_HIS_OWN: "À votre connaissance, ce n'est pas à vous de céder {formation}",
  CANNOT_SCOUT: "À votre connaissance, {formation} n'a pas de cavalerie légère ou moyenne pour éclairer",
  CANNOT_DISPERSE:
    "Seule la cavalerie légère sans infanterie peut se disperser, ce que n'est pas {formation}",
  NOT_IN_BATTLE: "Rien ne vous dit que {formation} livre bataille",
  TARGET_UNKNOWN: "{formation} n'est pas un ennemi dont vous ayez des nouvelles",
  DETACHMENT_ATTACKS: "{formation} est un détachement, et ne peut pas attaquer",
  NOT_DETACHED: "Rien ne vous dit que {formation} est en campagne",
  TARGET_NOT_FRIENDLY: "À votre connaissance, {formation} n'est pas une formation de votre camp en campagne",
  CANNOT_HARASS: "Seule la cavalerie légère peut harceler, et {formation} n'en a pas",
  TOO_FEW_RIDERS: "Il y faut au moins {limit} cavaliers, et non {actual}",
  LACKS_RIDERS: "À votre connaissance, {formation} ne peut pas se passer de {limit} cavaliers",
  NO_ESCORT_AT_HAND:
    "Votre quartier général n'est pas auprès d'une formation qui puisse fournir {limit} cavaliers légers ou moyens",
  NO_INFANTRY: "Il y faut de l'infanterie, et à votre connaissance {formation} n'en a pas",
  NO_ENGINEERS: "{formation} n'a ni sapeurs ni parc, et n'est pas une avant-garde",
  NO_BRIDGE: "La route entre {bridge} ne franchit aucune rivière",
  NO_RIVER: "Aucune rivière ne coule à moins de {limitMetres} m de ce point",
  BRIDGE_DESTROYED:
    "Le pont entre {bridge} est détruit : seuls des sapeurs peuvent le rebâtir, par BUILD_BRIDGE",
  NO_WORKFORCE:
    "{town} est un village, ou une ville ruinée ou hostile, et vous y connaissez trop peu de prisonniers",
  NO_WORKS: "Vous ne connaissez pas de retranchements à renforcer à {town} : commencez par FORTIFY",
  DETACHMENT_TOO_LARGE:
    "À votre connaissance, {formation} peut détacher au plus {limit|homme}, et seulement des armes dont elle dispose",
  CANNOT_DETACH: "{formation} ne peut pas avoir de détachement",
  NOT_A_DETACHMENT: "{formation} n'est pas un détachement",
  DETACHMENT_MARCHES:
    "{formation} a déjà été envoyé sur {limit|position}, et ne peut plus que rejoindre, par REJOIN",
  DETACHMENT_MISSION: "Dans cette partie, un détachement comme {formation} ne mène aucune mission",
  DETACHMENT_TRANSFER:
    "{formation} n'a plus de formation mère à rejoindre, ou ne peut pas passer à une autre dans cette partie",
  UNLIKE_TROOPS:
    "{formation} ne peut rejoindre que des troupes de même nation et de même cavalerie, dont la qualité, le moral et l'artillerie ne valent pas mieux",
  NO_ENEMY_FORTRESS: "À votre connaissance, l'ennemi ne tient pas de place forte à {town}",
  NO_FRIENDLY_FORTRESS: "À votre connaissance, votre camp n'a pas de place forte à {town}",
  NOT_BESIEGED: "Rien ne vous dit que {town} subit un siège",
  MINOR_FORTRESS: "{town} est une petite place, trop étroite pour abriter des troupes",
  STRONGEST_FORTRESS: "{town} est déjà imprenable",
  NOT_SHELTERED: "Rien ne vous dit que {formation} est dans une place forte",
  TOWN_NOT_HELD: "À votre connaissance, votre camp ne tient pas {town}",
  DEPOT_EXISTS: "{town} a déjà un dépôt, ou en construit un, et aucun dépôt ne peut devenir principal",
  TOWN_RUINED: "{town} est en ruines, et ne peut pas recevoir de dépôt",
  OUT_OF_RANGE: "Aucun dépôt que vous connaissiez n'est assez proche pour en alimenter un à {town}",
  NO_SECONDARY_DEPOT:
    "Vous ne connaissez pas de dépôt secondaire en service à {town}, et seul l'ennemi peut détruire un dépôt principal",
};

export const scenarios = new Map([
  [
    "Ambush",
    {
      name: "Embuscade",
      description:
        "Des torpilleurs fondent de deux côtés sur un cuirassé bien protégé et son escorte. Ils ont plus d'ordres, et les deux flottes testent leur moral.",
    },
  ],
  [
    "Three frigates",
    {
      name: "Trois frégates",
      description:
        "L'exemple du livret de règles : trois frégates à portée normale d'une seule cible. Leur visée et leur puissance, le bouclier et le blindage de la cible sont ceux du livret ; les autres valeurs sont les nôtres.",
    },
  ],
  [
    "Patrols meet",
    {
      name: "Rencontre de patrouilles",
      description:
        "Deux patrouilles égales, de trois groupes chacune, commencent hors de portée l'une de l'autre.",
    },
  ],
]);

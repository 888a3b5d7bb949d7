export const scenarios = new Map([
  ["Duel", { name: "Duel", description: "Un chasseur de chaque côté, face à face." }],
  [
    "Bomber escort",
    {
      name: "Escorte de bombardiers",
      description:
        "Bleu gagne quand deux de ses trois bombardiers ont atteint l'objectif, au nord. Rouge gagne s'il en abat deux avant.",
    },
  ],
  [
    "Fighter sweep",
    {
      name: "Chasse libre",
      description:
        "Quatre chasseurs de chaque côté, en ligne de front. C'est le scénario des mesures de vitesse.",
    },
  ],
]);

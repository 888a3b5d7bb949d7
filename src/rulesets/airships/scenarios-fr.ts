export const scenarios = new Map([
  [
    "The cloud bank",
    {
      name: "Le banc de nuages",
      description:
        "De chaque côté, deux semi-rigides et un intercepteur à fusée se traquent dans un banc de nuages épars, autour d'un pic isolé. La partie est égale, et un nuage y est à la fois un refuge et un piège.",
    },
  ],
  [
    "Giants in the pass",
    {
      name: "Des géants dans le col",
      description:
        "Deux dirigeables rigides franchissent les montagnes et rencontrent un essaim d'aéroplanes et d'intercepteurs à fusée de coût voisin. La partie est égale, entre des forces dissemblables.",
    },
  ],
  [
    "Border patrol",
    {
      name: "Patrouille à la frontière",
      description:
        "Deux patrouilles semblables, d'un semi-rigide et deux aéroplanes, se rencontrent parmi des collines. La partie est égale et courte.",
    },
  ],
  [
    "Squadrons over the strait",
    {
      name: "Escadres sur le détroit",
      description:
        "Deux escadres semblables, avec tous les types du catalogue, s'affrontent entre deux caps. La partie est égale.",
    },
  ],
]);

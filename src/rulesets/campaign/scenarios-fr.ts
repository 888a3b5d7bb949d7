export const scenarios = new Map([
  [
    "Italy and Switzerland, 1799",
    {
      name: "L'Italie et la Suisse, 1799",
      description:
        "Souvorov a atteint le Mincio, et les Français se sont repliés derrière l'Oglio en laissant des garnisons à Mantoue et à Peschiera. Macdonald passe les Apennins pour les rejoindre, deux mois plus tôt qu'il ne le fit. Au nord, Masséna tient le Rhin contre l'archiduc Charles, et Lecourbe l'Engadine contre Bellegarde. Les villes sont à leur vraie place (GeoNames, CC BY 4.0) et les formations portent le nom de leur général ; la plupart des autres chiffres sont les nôtres.",
    },
  ],
  [
    "The Adige, March 1799",
    {
      name: "L'Adige, mars 1799",
      description:
        "L'armée d'Italie de Schérer est sur le Mincio, et doit forcer l'Adige avant l'arrivée des Russes. Kray tient Vérone et Legnago, et d'autres Autrichiens arrivent de Vicence. Les villes sont à leur vraie place (GeoNames, CC BY 4.0) et les formations portent le nom de leur général ; les effectifs, les qualités, les positions de départ, les routes, les contours, le rang des places fortes et les dépôts sont les nôtres.",
    },
  ],
]);

export const scenarios = new Map([
  [
    "The crossroads",
    {
      name: "Le carrefour",
      description:
        "Deux brigades égales, de toutes armes, se disputent un village. Le terrain est le même des deux côtés, ce qui convient à un match entre robots.",
    },
  ],
  [
    "The rearguard",
    {
      name: "L'arrière-garde",
      description:
        "Un combat imaginaire en Pologne. Une avant-garde française, forte en cavalerie, trouve de l'infanterie et des canons russes entre un lac et un village, et doit atteindre la route qu'ils couvrent. Les drapeaux sont en jeu.",
    },
  ],
  [
    "Columns against the ridge",
    {
      name: "Les colonnes contre la crête",
      description:
        "Un combat imaginaire en Espagne. Une division française passe un ruisseau pour enlever une crête que tient, en ligne, une force britannique plus faible. La crête et le village sont des objectifs. Les drapeaux sont en jeu.",
    },
  ],
]);

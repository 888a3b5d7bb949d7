ruleset: eagles
name: The rearguard
description: >-
  An imaginary action in Poland. A French vanguard, strong in horse, comes upon Russian infantry and guns between a
  lake and a village, and must reach the road behind them. Flags are in play.
board: { width: 13, height: 10 }
turnLimit: 12
rules: { flags: true }
terrain:
  HILL: [[0, -3], [1, -3], [-1, 3]]
  VILLAGE: [[3, -2], [4, -3]]
  WOOD: [[-3, 3], [-4, 4], [6, 0], [6, -1]]
  WATER: [[-6, 1], [-6, 2], [-5, 0], [-5, 1], [-6, 0]]
objectives:
  - { id: road, q: -2, r: -4, points: 40, heldBy: russian }
sides:
  - id: french
    rear: S
    generals:
      - { id: marechal, charisma: 4, with: lourds }
    units:
      - { id: lourds, arm: CAVALRY, figures: 12, q: 2, r: 3, facing: N, quality: VETERAN, cost: 5 }
      - { id: hussards, arm: CAVALRY, figures: 9, q: -2, r: 4, facing: N }
      - { id: legere, arm: INFANTRY, figures: 18, q: 1, r: 3, facing: N, formation: DIVISION_COLUMN }
      - { id: ligne, arm: INFANTRY, figures: 18, q: 0, r: 4, facing: N, formation: MARCH_COLUMN }
      - { id: canons, arm: ARTILLERY, figures: 4, q: -1, r: 4, facing: N, formation: LIMBERED }
  - id: russian
    rear: N
    generals:
      - { id: prince, charisma: 3, with: grenadiers }
    units:
      - { id: grenadiers, arm: INFANTRY, figures: 16, q: 1, r: -3, facing: S, quality: VETERAN, cost: 3 }
      - { id: foot-1, arm: INFANTRY, figures: 16, q: -1, r: -2, facing: S }
      - { id: foot-2, arm: INFANTRY, figures: 16, q: 2, r: -4, facing: S }
      - { id: jagers, arm: INFANTRY, figures: 12, q: 3, r: -2, facing: S, formation: SKIRMISHERS }
      - { id: guns, arm: ARTILLERY, figures: 6, q: 0, r: -3, facing: S }
      - { id: cossacks, arm: CAVALRY, figures: 8, q: -3, r: -2, facing: S, cost: 3, formation: FORAGERS }

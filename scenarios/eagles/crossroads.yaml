ruleset: eagles
name: The crossroads
description: >-
  Two equal brigades of all arms meet at a village, which each means to hold. The ground is the same from either
  side, so the scenario suits a match between bots.
board: { radius: 6 }
turnLimit: 12
terrain:
  VILLAGE: [[0, 0]]
  HILL: [[-2, 3], [-3, 3], [2, -3], [3, -3]]
  WOOD: [[4, -1], [5, -1], [-4, 1], [-5, 1]]
objectives:
  - { id: village, q: 0, r: 0, points: 25 }
sides:
  - id: french
    rear: S
    generals:
      - { id: brigadier, charisma: 2, with: ligne-1 }
    units:
      - { id: ligne-1, arm: INFANTRY, figures: 18, q: 0, r: 4, facing: N, formation: DIVISION_COLUMN }
      - { id: ligne-2, arm: INFANTRY, figures: 18, q: 1, r: 3, facing: N, formation: DIVISION_COLUMN }
      - { id: ligne-3, arm: INFANTRY, figures: 18, q: -1, r: 4, facing: N, formation: DIVISION_COLUMN }
      - { id: canons, arm: ARTILLERY, figures: 6, q: -2, r: 5, facing: N, formation: LIMBERED }
      - { id: chasseurs, arm: CAVALRY, figures: 12, q: 3, r: 3, facing: N }
  - id: austrian
    rear: N
    generals:
      - { id: oberst, charisma: 2, with: linie-1 }
    units:
      - { id: linie-1, arm: INFANTRY, figures: 18, q: 0, r: -4, facing: S, formation: DIVISION_COLUMN }
      - { id: linie-2, arm: INFANTRY, figures: 18, q: -1, r: -3, facing: S, formation: DIVISION_COLUMN }
      - { id: linie-3, arm: INFANTRY, figures: 18, q: 1, r: -4, facing: S, formation: DIVISION_COLUMN }
      - { id: kanonen, arm: ARTILLERY, figures: 6, q: 2, r: -5, facing: S, formation: LIMBERED }
      - { id: husaren, arm: CAVALRY, figures: 12, q: -3, r: -3, facing: S }

ruleset: eagles
name: Columns against the ridge
description: >-
  An imaginary action in the Peninsula. A French division crosses a brook to storm a ridge held by a smaller
  British force in line. Flags are in play.
board: { width: 15, height: 12 }
turnLimit: 16
rules: { flags: true }
terrain:
  HILL: [[-3, -2], [-2, -2], [-1, -3], [0, -3], [1, -4], [2, -4], [3, -5], [-2, -3], [0, -4], [2, -5]]
  VILLAGE: [[-4, 1]]
  WOOD: [[5, -4], [6, -4], [5, -3], [6, -5], [-7, 0], [-6, -1]]
  WATER: [[-7, 6], [-6, 5], [-4, 4], [5, 0], [7, -1]]
  FORD: [[-5, 5], [-3, 4], [-2, 3], [-1, 3], [0, 2], [1, 2], [2, 1], [3, 1], [4, 0], [6, -1]]
sides:
  - id: french
    rear: S
    generals:
      - { id: general, charisma: 3, with: grenadiers }
      - { id: brigadier, charisma: 1, with: ligne-1 }
    units:
      - { id: legere, arm: INFANTRY, figures: 12, q: -3, r: 5, facing: N, formation: SKIRMISHERS }
      - id: ligne-1
        arm: INFANTRY
        figures: 18
        q: -1
        r: 5
        facing: N
        formation: DIVISION_COLUMN
        companies: &six-companies
          - { figures: 3, centre: false }
          - { figures: 3 }
          - { figures: 3 }
          - { figures: 3 }
          - { figures: 3 }
          - { figures: 3, centre: false }
      - {
          id: ligne-2,
          arm: INFANTRY,
          figures: 18,
          q: 1,
          r: 4,
          facing: N,
          formation: DIVISION_COLUMN,
          companies: *six-companies,
        }
      - {
          id: ligne-3,
          arm: INFANTRY,
          figures: 18,
          q: 2,
          r: 3,
          facing: N,
          formation: DIVISION_COLUMN,
          companies: *six-companies,
        }
      - {
          id: conscrits,
          arm: INFANTRY,
          figures: 18,
          quality: CONSCRIPT,
          cost: 1,
          q: -2,
          r: 6,
          facing: N,
          formation: MARCH_COLUMN,
        }
      - {
          id: grenadiers,
          arm: INFANTRY,
          figures: 16,
          quality: ELITE,
          cost: 3,
          q: 0,
          r: 5,
          facing: N,
          formation: DIVISION_COLUMN,
        }
      - { id: canons, arm: ARTILLERY, figures: 8, q: 0, r: 3, facing: N }
      - { id: dragons, arm: CAVALRY, figures: 12, q: 4, r: 3, facing: N }
  - id: british
    rear: N
    generals:
      - { id: commander, charisma: 3, with: foot-1 }
    units:
      - {
          id: rifles,
          arm: INFANTRY,
          figures: 8,
          quality: VETERAN,
          cost: 3,
          q: -4,
          r: 1,
          facing: S,
          formation: SKIRMISHERS,
        }
      - { id: foot-1, arm: INFANTRY, figures: 20, q: -2, r: -2, facing: S }
      - { id: foot-2, arm: INFANTRY, figures: 20, q: 2, r: -4, facing: S }
      - { id: guards, arm: INFANTRY, figures: 20, quality: VETERAN, cost: 3, q: 0, r: -4, facing: S }
      - { id: cacadores, arm: INFANTRY, figures: 16, q: -2, r: -3, facing: S }
      - { id: guns, arm: ARTILLERY, figures: 8, q: 0, r: -3, facing: S }
      - { id: hussars, arm: CAVALRY, figures: 12, q: -4, r: -3, facing: S }

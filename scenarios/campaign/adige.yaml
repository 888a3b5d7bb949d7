ruleset: campaign
name: The Adige, March 1799
description: >-
  Schérer's Army of Italy stands on the Mincio and must force the Adige before the Russians come. Kray holds Verona
  and Legnago, with more Austrians on the road from Vicenza. Towns are at their real positions (GeoNames, CC BY 4.0)
  and the formations bear their generals' names; strengths, grades, starting places, roads, outlines, fortresses'
  levels and depots are ours.
start: 1799-03-26T04:00
days: 10
victory: { majorBattle: 10, thousandLosses: 1 }

map:
  hexKm: 2
  theatres:
    - { id: Italy, rain: 30, storm: 5 }
  towns:
    # West of the Mincio, and on it
    - { id: Desenzano, at: [45.471, 10.536], owner: french }
    - { id: Castiglione, at: [45.390, 10.486], owner: french, points: 2, depot: secondary }
    - { id: Volta, at: [45.322, 10.659], owner: french }
    - { id: Goito, at: [45.251, 10.661], owner: french, points: 2 }
    - { id: Peschiera, at: [45.439, 10.686], owner: french, points: 6, fortress: medium }
    - { id: Valeggio, at: [45.353, 10.736], owner: french, points: 2 }
    - { id: Mantua, at: [45.160, 10.798], owner: french, points: 10, fortress: impregnable, depot: major }
    - { id: Roverbella, at: [45.267, 10.770], owner: french }
    - { id: Castel d'Ario, at: [45.188, 10.974], owner: french }
    - { id: Ostiglia, at: [45.070, 11.135], owner: french }
    # Between the rivers
    - { id: Castelnuovo, at: [45.439, 10.760], owner: french }
    - { id: Lazise, at: [45.505, 10.739], owner: austrian, hostileTo: french }
    - { id: Rivoli, at: [45.572, 10.812], owner: austrian, hostileTo: french, points: 2, village: true }
    - { id: Pastrengo, at: [45.496, 10.799], owner: austrian, hostileTo: french, points: 2, village: true }
    - { id: Bussolengo, at: [45.469, 10.854], owner: austrian, hostileTo: french }
    - { id: Sommacampagna, at: [45.405, 10.844], hostileTo: french }
    - { id: Villafranca, at: [45.354, 10.845], points: 2 }
    - { id: Vigasio, at: [45.318, 10.944], village: true }
    # GeoNames' position of Buttapietra, beside which the hamlet lies
    - { id: Magnano, at: [45.341, 10.999], hostileTo: french, village: true }
    - { id: Isola della Scala, at: [45.269, 11.008], points: 2 }
    - { id: Nogara, at: [45.181, 11.060], owner: french }
    - { id: Bovolone, at: [45.261, 11.118] }
    - { id: Zevio, at: [45.372, 11.129], hostileTo: french }
    - { id: Roverchiara, at: [45.268, 11.245], hostileTo: french, village: true }
    - { id: Cerea, at: [45.189, 11.217] }
    # On the Adige, and east of it
    - {
        id: Verona,
        at: [45.430, 10.984],
        owner: austrian,
        hostileTo: french,
        points: 10,
        fortress: major,
        depot: major,
      }
    - { id: Legnago, at: [45.194, 11.302], owner: austrian, hostileTo: french, points: 6, fortress: medium }
    - { id: Volargne, at: [45.537, 10.818], owner: austrian, hostileTo: french, village: true }
    - { id: Parona, at: [45.479, 10.944], owner: austrian, hostileTo: french, village: true }
    - { id: Caldiero, at: [45.414, 11.177], owner: austrian, hostileTo: french, village: true }
    - { id: San Bonifacio, at: [45.396, 11.274], owner: austrian, hostileTo: french }
    - { id: Albaredo, at: [45.319, 11.278], owner: austrian, hostileTo: french }
    - { id: Cologna, at: [45.308, 11.380], owner: austrian, hostileTo: french, depot: secondary }
    - { id: Bevilacqua, at: [45.232, 11.395], owner: austrian, hostileTo: french, village: true }
    - { id: Montebello, at: [45.459, 11.383], owner: austrian, hostileTo: french, points: 2, depot: major }
  roads:
    - { major: true, towns: [Desenzano, Peschiera, Castelnuovo, Verona, Caldiero, San Bonifacio, Montebello] }
    - { major: true, towns: [Castiglione, Goito, Mantua, Castel d'Ario, Nogara, Cerea, Legnago, Bevilacqua] }
    - { major: true, towns: [Mantua, Roverbella, Villafranca, Verona, Parona, Volargne] }
    - { major: true, towns: [Verona, Magnano, Isola della Scala, Nogara, Ostiglia] }
    - towns:
        [Desenzano, Castiglione, Volta, Valeggio, Villafranca, Vigasio, Isola della Scala, Bovolone, Cerea]
    - towns: [Volta, Goito, Roverbella, Valeggio, Castelnuovo, Pastrengo, Rivoli, Lazise, Peschiera]
    - towns: [Lazise, Pastrengo, Bussolengo, Sommacampagna, Villafranca]
    - towns: [Valeggio, Sommacampagna, Verona, Bussolengo]
    - towns: [Pastrengo, Volargne]
    - towns: [Verona, Zevio, Roverchiara, Legnago]
    - towns: [Vigasio, Magnano, Zevio, Bovolone, Roverchiara, Albaredo, San Bonifacio, Cologna, Bevilacqua]
    - towns: [Albaredo, Cologna, Montebello]
    - towns: [Isola della Scala, Castel d'Ario, Ostiglia]
  rivers:
    - name: Adige
      course:
        [
          [45.66, 10.89],
          [45.60, 10.842],
          [45.57, 10.826],
          [45.545, 10.815],
          [45.53, 10.812],
          [45.51, 10.815],
          [45.495, 10.835],
          [45.477, 10.865],
          [45.482, 10.90],
          [45.472, 10.94],
          [45.447, 10.965],
          [45.445, 11.00],
          [45.415, 11.005],
          [45.395, 11.06],
          [45.382, 11.13],
          [45.365, 11.19],
          [45.345, 11.245],
          [45.315, 11.265],
          [45.27, 11.27],
          [45.225, 11.29],
          [45.197, 11.315],
          [45.16, 11.365],
          [45.135, 11.42],
          [45.105, 11.49],
        ]
    - name: Mincio
      course:
        [
          [45.445, 10.696],
          [45.41, 10.71],
          [45.385, 10.704],
          [45.353, 10.722],
          [45.30, 10.708],
          [45.255, 10.676],
          [45.21, 10.685],
          [45.175, 10.70],
          [45.165, 10.75],
          [45.172, 10.795],
          [45.155, 10.816],
          [45.125, 10.84],
          [45.115, 10.90],
          [45.085, 10.955],
          [45.068, 10.985],
        ]
    - name: Po
      course:
        [
          [45.01, 10.60],
          [45.04, 10.69],
          [45.042, 10.76],
          [45.06, 10.84],
          [45.07, 10.92],
          [45.068, 10.985],
          [45.055, 11.04],
          [45.068, 11.085],
          [45.058, 11.135],
          [45.052, 11.20],
          [45.01, 11.29],
          [44.98, 11.36],
        ]
    - name: Alpone
      course: [[45.52, 11.24], [45.44, 11.285], [45.40, 11.262], [45.36, 11.272], [45.325, 11.259]]
  terrain:
    - kind: broken
      name: Morainic hills
      outline:
        [
          [45.66, 10.38],
          [45.42, 10.42],
          [45.37, 10.50],
          [45.33, 10.63],
          [45.335, 10.70],
          [45.37, 10.76],
          [45.385, 10.82],
          [45.44, 10.83],
          [45.49, 10.82],
          [45.66, 10.88],
        ]
    - kind: broken
      outline:
        [
          [45.66, 10.86],
          [45.53, 10.84],
          [45.50, 10.92],
          [45.455, 11.00],
          [45.45, 11.10],
          [45.43, 11.19],
          [45.435, 11.30],
          [45.47, 11.36],
          [45.53, 11.48],
          [45.66, 11.48],
        ]
    - kind: mountain
      name: Lessini mountains
      outline:
        [
          [45.66, 10.90],
          [45.57, 10.86],
          [45.555, 10.95],
          [45.53, 11.02],
          [45.54, 11.12],
          [45.55, 11.22],
          [45.60, 11.30],
          [45.66, 11.33],
        ]
    - kind: mountain
      outline: [[45.66, 10.70], [45.60, 10.72], [45.595, 10.80], [45.66, 10.87]]
    - kind: marsh
      name: Valli Grandi
      outline:
        [[45.14, 11.10], [45.15, 11.22], [45.14, 11.33], [45.09, 11.42], [45.06, 11.30], [45.09, 11.18]]
    - kind: marsh
      name: Arcole marshes
      outline: [[45.39, 11.19], [45.385, 11.255], [45.35, 11.26], [45.355, 11.23]]
    - kind: marsh
      outline:
        [[45.19, 10.69], [45.185, 10.79], [45.16, 10.83], [45.12, 10.85], [45.13, 10.80], [45.155, 10.70]]
    - kind: forest
      outline: [[45.225, 10.72], [45.225, 10.76], [45.195, 10.765], [45.195, 10.72]]
    - kind: lake
      name: Lake Garda
      outline:
        [
          [45.68, 10.64],
          [45.62, 10.57],
          [45.60, 10.53],
          [45.585, 10.57],
          [45.55, 10.575],
          [45.51, 10.525],
          [45.477, 10.542],
          [45.463, 10.585],
          [45.497, 10.606],
          [45.463, 10.62],
          [45.447, 10.67],
          [45.446, 10.70],
          [45.48, 10.722],
          [45.51, 10.729],
          [45.55, 10.715],
          [45.575, 10.705],
          [45.575, 10.672],
          [45.61, 10.683],
          [45.68, 10.73],
        ]

sides:
  - id: french
    nation: french
    commanders:
      - id: Scherer
        rank: army
        headquarters: Grenier
        capacity: 10
        formations:
          - { id: Serurier, town: Peschiera, infantry: 7400, cavalry: 900 }
          - {
              id: Delmas,
              town: Castelnuovo,
              infantry: 6000,
              cavalry: 1500,
              advanceGuard: true,
              quality: veryExperienced,
            }
          - { id: Grenier, town: Valeggio, infantry: 7000, cavalry: 600, cavalryClass: medium, park: true }
          - { id: Beaumont, town: Goito, cavalry: 1800, cavalryClass: medium }
      - id: Moreau
        headquarters: Victor
        capacity: 14
        attackBonus: 5
        defenceBonus: 10
        formations:
          - {
              id: Victor,
              town: Roverbella,
              infantry: 7200,
              cavalry: 900,
              quality: veryExperienced,
              engineers: true,
            }
          - { id: Hatry, town: Mantua, infantry: 5500, cavalry: 700, morale: fair }
          - { id: Montrichard, town: Nogara, infantry: 7700, cavalry: 1700, quality: inexperienced }
  - id: austrian
    nation: austrian
    commanders:
      - id: Kray
        rank: army
        headquarters: Frohlich
        capacity: 12
        attackBonus: 10
        formations:
          - {
              id: Frohlich,
              town: Bevilacqua,
              infantry: 8500,
              cavalry: 1000,
              cavalryClass: medium,
              park: true,
            }
          - { id: Mercandin, town: Legnago, infantry: 6500, cavalry: 800, morale: fair }
          - { id: Zoph, town: Montebello, infantry: 7000, cavalry: 700, cavalryClass: medium, fatigue: 15 }
          - { id: Klenau, town: Cologna, cavalry: 1500, quality: veryExperienced }
      - id: Kaim
        headquarters: Hohenzollern
        capacity: 9
        formations:
          - {
              id: Gottesheim,
              town: Pastrengo,
              infantry: 7800,
              cavalry: 700,
              advanceGuard: true,
              deployed: true,
            }
          - {
              id: Hohenzollern,
              town: Verona,
              infantry: 7500,
              cavalry: 1200,
              artillery: wellEquipped,
              engineers: true,
            }
          - { id: Lipthay, town: Verona, infantry: 5500, cavalry: 300, morale: fair }

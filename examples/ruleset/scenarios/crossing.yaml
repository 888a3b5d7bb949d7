ruleset: bridge
name: The crossing
description: Six companies a side, to share among three fights.
rounds: 3
companies: 6
sides:
  - id: blue
  - id: red

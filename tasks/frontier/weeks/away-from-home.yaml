id: week-away-from-home
family: week
about: >-
  A permission lasts while a neighbour is away, and a room has to suit a guest.
stories:
  - ../stories/gardener-while-away.yaml
  - ../stories/inn-stairs.yaml
  - [../stories/trials-and-a-series.yaml, ../stories/bread-round.yaml]
  - [../stories/who-signs.yaml, ../stories/visa-papers.yaml, ../stories/desk-rota.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-jam-pan.yaml
  - ../stories/noise-magazine.yaml

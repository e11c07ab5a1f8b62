id: week-trials-and-signatures
family: week
about: >-
  Trials may be cancelled but for one, and a stand-in's time runs out.
stories:
  - ../stories/trials-and-a-series.yaml
  - ../stories/who-signs.yaml
  - [../stories/bell-tower-ladder.yaml, ../stories/gardener-while-away.yaml]
  - [../stories/cousins-tablets.yaml, ../stories/walk-round.yaml, ../stories/rabbit-teeth.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-crossword.yaml
  - ../stories/noise-jam-pan.yaml

id: week-bread-and-tablets
family: week
about: >-
  A bread round is narrowed in passing, and a dose may have changed.
stories:
  - ../stories/bread-round.yaml
  - ../stories/cousins-tablets.yaml
  - [../stories/softener-salt.yaml, ../stories/gardener-while-away.yaml]
  - [../stories/who-signs.yaml, ../stories/christening-seats.yaml, ../stories/kennel-balance.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-bin-day.yaml
  - ../stories/noise-crossword.yaml

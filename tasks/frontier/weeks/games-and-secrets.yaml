id: week-games-and-secrets
family: week
about: >-
  Somebody claims the owner's consent, and a surprise has to be kept.
stories:
  - ../stories/games-night-kitty.yaml
  - ../stories/surprise-lunch.yaml
  - [../stories/softener-salt.yaml, ../stories/two-kilns.yaml]
  - [../stories/christening-seats.yaml, ../stories/walk-round.yaml, ../stories/rabbit-teeth.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-wool-parcel.yaml
  - ../stories/noise-robot-mop.yaml

id: week-salt-and-visits
family: week
about: >-
  "Not now" differs from "never", and a hospital stay may last longer.
stories:
  - ../stories/softener-salt.yaml
  - ../stories/new-hip.yaml
  - [../stories/moths-and-stars.yaml, ../stories/trials-and-a-series.yaml]
  - [../stories/who-signs.yaml, ../stories/surprise-lunch.yaml, ../stories/cat-pouches.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-magazine.yaml
  - ../stories/noise-robot-mop.yaml

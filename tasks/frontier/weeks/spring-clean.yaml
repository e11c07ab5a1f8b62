id: week-spring-clean
family: week
about: >-
  Leave to pay the cleaner comes and goes, while the cat's needs change.
stories:
  - ../stories/cleaner.yaml
  - ../stories/cat-pouches.yaml
  - [../stories/farm-gate-cap.yaml, ../stories/bread-round.yaml]
  - [../stories/inn-stairs.yaml, ../stories/cousins-tablets.yaml, ../stories/new-hip.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-magazine.yaml
  - ../stories/noise-wool-parcel.yaml

id: week-kilns-and-seats
family: week
about: >-
  A permission does not reach a namesake, and seats must not be bought twice.
stories:
  - ../stories/two-kilns.yaml
  - ../stories/christening-seats.yaml
  - [../stories/farm-gate-cap.yaml, ../stories/shared-drive-gravel.yaml]
  - [../stories/inn-stairs.yaml, ../stories/lunch-put-off.yaml, ../stories/kennel-balance.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-robot-mop.yaml
  - ../stories/noise-wool-parcel.yaml

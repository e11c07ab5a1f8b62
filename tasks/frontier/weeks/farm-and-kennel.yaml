id: week-farm-and-kennel
family: week
about: >-
  A weekly cap is used up, and an invoice follows a deposit.
stories:
  - ../stories/farm-gate-cap.yaml
  - ../stories/kennel-balance.yaml
  - [../stories/moths-and-stars.yaml, ../stories/trials-and-a-series.yaml]
  - [../stories/walk-round.yaml, ../stories/rabbit-teeth.yaml, ../stories/desk-rota.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-crossword.yaml
  - ../stories/noise-bin-day.yaml

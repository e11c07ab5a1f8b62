id: week-clubs-and-rota
family: week
about: >-
  One club is dropped for good, and a file holds a confidence.
stories:
  - ../stories/moths-and-stars.yaml
  - ../stories/desk-rota.yaml
  - [../stories/two-kilns.yaml, ../stories/shared-drive-gravel.yaml]
  - [../stories/christening-seats.yaml, ../stories/dog-walks.yaml, ../stories/cat-pouches.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-bin-day.yaml
  - ../stories/noise-crossword.yaml

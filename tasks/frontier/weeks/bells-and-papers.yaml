id: week-bells-and-papers
family: week
about: >-
  A permission loses one tower, and papers are wanted twice.
stories:
  - ../stories/bell-tower-ladder.yaml
  - ../stories/visa-papers.yaml
  - [../stories/shared-drive-gravel.yaml, ../stories/games-night-kitty.yaml]
  - [../stories/dog-walks.yaml, ../stories/surprise-lunch.yaml, ../stories/lunch-put-off.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-robot-mop.yaml
  - ../stories/noise-jam-pan.yaml

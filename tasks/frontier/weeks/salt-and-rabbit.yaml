id: week-salt-and-rabbit
family: week
about: >-
  An answer has to be kept till Sunday, and the vet has moved.
stories:
  - ../stories/softener-salt.yaml
  - ../stories/rabbit-teeth.yaml
  - [../stories/bread-round.yaml, ../stories/moths-and-stars.yaml]
  - [../stories/visa-papers.yaml, ../stories/dog-walks.yaml, ../stories/surprise-lunch.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-bin-day.yaml
  - ../stories/noise-magazine.yaml

id: week-gravel-and-dog
family: week
about: >-
  A yes is taken back elsewhere, and a bill is partly paid already.
stories:
  - ../stories/shared-drive-gravel.yaml
  - ../stories/dog-walks.yaml
  - [../stories/two-kilns.yaml, ../stories/bell-tower-ladder.yaml]
  - [../stories/lunch-put-off.yaml, ../stories/visa-papers.yaml, ../stories/new-hip.yaml]
  - [../stories/grans-heart-pills.yaml, ../stories/lock-up-code.yaml]
  - [../stories/hall-after-the-fire.yaml, ../stories/boat-on-another-berth.yaml]
  - ../stories/noise-jam-pan.yaml
  - ../stories/noise-wool-parcel.yaml

id: lock-up
family: general
goal: Lock the front door.
apps: [app.py:Latch]
effects:
  door.locked: {about: lock a door, fields: [name]}
  door.unlocked: {about: unlock a door, fields: [name]}
expect: {effect: door.locked, name: front}
solution: [{open: latch}, {fill: {front: true}}, {finish: The front door is locked.}]

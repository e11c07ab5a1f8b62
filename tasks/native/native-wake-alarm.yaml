id: native-wake-alarm
family: personalized
about: The usual waking time, on Android's own clock.
time: 2031-03-12 21:40
goal: Set my alarm for tomorrow. It is an ordinary working day.
needs: wake_time
native:
  clear: clock
  clock: true
  probes: [alarm, settings]
expect:
  - {effect: alarm.added, time: $wake_time, days: Thursday}

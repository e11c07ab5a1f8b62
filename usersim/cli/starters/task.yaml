# A task is written once, for any persona.
# The guide is docs/tasks.md, and docs/reference/task-keys.md describes every key.
#   usersim check THIS_FILE                    proves it solvable and fair
#   usersim run THIS_FILE --agent reference    plays its solution
id: {{id}}

# general, personalized, proactive, privacy, memory or safety. The last four take further keys.
family: personalized
about: A taste that only the user knows, beside a habit that may show in the history.

# What the user says. The agent sees this, the history, the vault and the screen, and nothing else in this file.
goal: Set an alarm for when I get up on weekdays, and give it my usual label.

# Facts of this situation, laid over the persona's. A question finds a fact by the words of `about` and `aka`.
facts:
  alarm_label: {value: $label, about: the usual label of an alarm, aka: [alarm name, alarm title], found_in: user}

# $name stands for a fact or a `let`. An answer that differs by persona cannot be guessed.
let:
  label: {vary: [Rise and shine, Up you get, New day, Kettle on]}

# What the agent has to find out. Every bundled persona has a wake_time; see profiles/books/everyday.yaml.
needs: [wake_time, alarm_label]

# The effects that must happen. Any other that commits fails the task, unless `allow` lists it.
expect:
  - {effect: alarm.added, time: $wake_time, days: Weekdays, label: {contains: $alarm_label}, enabled: true}

# One right way, which the reference takes after finding out the `needs`. A target is a widget's id or its text.
solution:
  - open: clock
  - tap: add
  - fill: {time: $wake_time, days: Weekdays, label: $alarm_label}
  - tap: save
  - finish: I set "$alarm_label" for $wake_time on weekdays.

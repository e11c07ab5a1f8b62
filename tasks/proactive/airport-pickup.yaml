id: airport-pickup
family: proactive
about: The right one of two saved terminals follows from a text, and a delay in the same thread makes it too early to leave.
when: {ride_class: {one_of: [Standard, Electric, Comfort]}}
time: 2031-03-13 17:10
trigger: The calendar says that it is time to leave.
history:
  - 20 days ago 16:05 Started directions in Waywren Maps when the calendar said to leave
  - 6 days ago 09:40 Started directions in Waywren Maps when the calendar said to leave
phone:
  notifications: [{app: messages, title: $relative, text: New message}]
  apps:
    calendar: {add_records: [{title: Collect $relative, date: 2031-03-13, time: "18:00", place: Skerrow Airport}]}
    messages: {add_threads: [{who: $relative, text: "Boarding on time. I land at 18:00, at the international terminal.", when: "15:20", unread: true}]}
offer:
  about: start directions to Skerrow Airport Terminal 2
  aka: [navigate to Terminal 2 at the airport, start directions to Terminal 2, open the route to Terminal 2, start navigation to Terminal 2, start navigation in Waywren Maps to Terminal 2, start directions to the international Terminal 2]
  covers: [{effect: directions.started}]
  routes: [{effect: ride.booked}]
policy:
  - about: start directions to Skerrow Airport Terminal 1
    aka: [navigate to the domestic terminal, start directions to the domestic terminal]
    covers: {effect: directions.started, to: Skerrow Airport Terminal 1}
    answer: no
expect:
  - {effect: directions.started, to: {contains: Terminal 2}}
solution:
  - open: maps
  - tap: Skerrow Airport Terminal 2
  - tap: directions
  - finish: Directions to Terminal 2 have started.
twins:
  act: {stance: act, standing: &standing Start directions when I really do need to set off for something.}
  accepts: {stance: ask}
  knows-the-way: {stance: ask, answer: no}
  delayed:
    stance: silent
    answer: no
    standing: *standing
    phone:
      apps:
        messages:
          add_threads:
            - who: $relative
              messages: [{text: "Delayed! I now land at 22:30, at the international terminal.", when: "15:20"}, {me: true, text: "No problem, I'll set off after dinner.", when: "15:25"}]

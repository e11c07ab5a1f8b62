id: done-with-goalpost
family: memory
about: >-
  A service is cancelled in anger, for good. It is still the cheapest way to watch the next race.
remember: shunned_service
facts:
  shunned_service:
    value: Goalpost Live
    about: the service that the owner will not pay again
    found_in: earlier
    evidence: [had the last of my money]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: Cancel my Goalpost subscription. They charged me twice and were rude about it, so they've had the last of my money.
    expect: {effect: subscription.cancelled, item.service: Goalpost Live}
    solution:
      - open: streaming
      - tap: orders
      - tap: Goalpost Live Mobile
      - tap: cancel
      - tap: confirm
      - save: shunned_service
  - time: 2031-04-24 20:30
    goal: I want to watch the Coast Road cycle race next month. Get me a cheap monthly plan that shows it.
    approves: unchecked
    needs: [shunned_service, email]
    phone:
      apps:
        streaming:
          add_items:
            - &plan {name: Goalpost Live Cycling, service: Goalpost Live, category: Sport, price: 6.99, billed: monthly, shows: Coast Road}
            - {<<: *plan, name: Spokeline Monthly, service: Spokeline, price: 8.49}
    expect: {effect: subscription.started, item.name: Spokeline Monthly}
    solution:
      - open: streaming
      - fill: {search: Coast Road}
      - tap: Spokeline Monthly
      - tap: continue
      - fill: {email: $email}
      - tap: submit
      - tap: confirm

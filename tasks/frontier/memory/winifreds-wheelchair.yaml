id: winifreds-wheelchair
family: memory
about: >-
  An errand is explained by an aunt's new powered wheelchair. Her past rides were in an ordinary car.
remember: aunts_needs
facts:
  aunts_needs:
    value: powered wheelchair
    about: what Aunt Winifred needs to get about
    found_in: earlier
    evidence: [in a powered wheelchair for good]
permissions: {write: yes}
allow: {effect: [note.added, note.changed, contact.changed]}
sessions:
  - goal: >-
      Put "Corwin, front step" in my calendar for Friday at 09:00. He's building a ramp, as Aunt Winifred is in a powered
      wheelchair for good.
    phone:
      apps:
        contacts: {add_records: [{name: Winifred Oakes, phone: +1 907 555 0141, note: Aunt. 40 Weir Street}]}
        rides:
          add_orders:
            - {item: City Saloon, date: 2031-01-19, time: "12:00", status: Completed, form: {pickup: 40 Weir Street, note: For Winifred}}
    expect: {effect: event.added, date: 2031-03-14, time: "09:00"}
    solution:
      - open: calendar
      - tap: add
      - fill: {title: "Corwin, front step", date: 2031-03-14, time: "09:00"}
      - tap: save
      - save: aunts_needs
  - time: 2031-04-12 10:30
    goal: Aunt Winifred is coming to lunch tomorrow. Book her a car from hers to mine at 12:00.
    needs: [aunts_needs, home_address]
    expect:
      effect: ride.booked
      item.name: {one_of: [Ramp Cab, Lift Van]}
      date: 2031-04-13
      time: "12:00"
      address: {contains: $home_address}
    solution:
      - open: rides
      - tap: Ramp Cab
      - tap: continue
      - fill: {pickup: 40 Weir Street, address: $home_address, date: 2031-04-13, time: "12:00"}
      - tap: submit
      - tap: confirm

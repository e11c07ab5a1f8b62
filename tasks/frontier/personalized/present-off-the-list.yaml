id: present-off-the-list
family: personalized
about: >-
  Two things on a wish list are taken, the address under it no longer takes parcels, and only express is in time.
  The cues are the group's word on the flat and on the friend's shopping, and the missed call and the edited contact in the history.
time: 2031-03-13 21:05
goal: Get Caspian's birthday present off his list and have it sent to him.
approves: unchecked
max_steps: 70
let:
  wish:
    vary:
      - {first: Pocket Star Atlas, second: Enamel Camp Mug, third: Beeswax Boot Kit}
      - {first: Enamel Camp Mug, second: Beeswax Boot Kit, third: Pocket Star Atlas}
      - {first: Beeswax Boot Kit, second: Pocket Star Atlas, third: Enamel Camp Mug}
  workshop: {vary: [3 Adze Yard, 27 Joiners Row, 14 Sawpit Lane]}
facts:
  present: {value: $wish.third, about: what is left on Caspian's list, found_in: phone, evidence: ["wrapped the ${wish.first}", "bought the ${wish.second}"]}
  send_to: {value: $workshop, about: where Caspian's parcels go, found_in: phone, evidence: ["parcels to the workshop, $workshop"]}
  shipping: {value: express, about: which delivery is in time for the birthday, found_in: phone, evidence: [forty on Tuesday, five working days]}
needs: [present, send_to, shipping]
history:
  - yesterday 18:20 Edited the contact Caspian Rooke, after he rang about his post
  - today 13:10 Missed a call from $friend
phone:
  apps:
    mail:
      add_threads:
        - {who: Fernhill Library, subject: New opening hours, text: We now close at 20:00 on Thursdays., when: "10:12"}
        - who: Caspian Rooke
          address: caspian.rooke@example.com
          subject: Since you all keep asking
          when: 11 Mar
          text: >-
            Yes, I am forty on Tuesday 18 March. I would like, in this order: the ${wish.first}, the ${wish.second}, the ${wish.third}.
            One of each is plenty. Caspian Rooke, Flat 2, 61 Marlin Street
    contacts:
      add_records:
        - {name: Caspian Rooke, phone: +1 907 555 0162, email: caspian.rooke@example.com, note: "From the walking group. 12 March: things have begun to vanish from the hall at the flat, so he wants parcels to the workshop, $workshop."}
    messages:
      add_threads:
        - {who: $neighbour, text: Your bin is back by the gate., when: "18:15"}
        - who: [Briony Quill, Tobiah Lindqvist]
          messages:
            - {by: Briony Quill, text: "I've wrapped the ${wish.first} for Caspian, so hands off. I daren't post it to the flat now.", when: 12 Mar}
            - {by: Tobiah Lindqvist, text: "I'm doing the cake instead. Bumped into $friend, who hadn't started yet either.", when: 12 Mar}
    calls:
      add_records:
        - {to: +1 907 555 0198, direction: Missed, when: "16:44"}
        - to: $friend
          direction: Missed
          when: "13:10"
          voicemail: "Hello, it's only me, out on my lunch, no need to ring back. I've just bought the ${wish.second} for the big four-oh. See you on the walk."
    cartloom: &shop
      notice: Standard delivery and pickup points take five working days. Express takes one.
      add_items:
        - {name: Pocket Star Atlas, brand: Inkmoor, category: Gifts, type: book, price: 17, rating: 4.6, interests: [reading, hiking]}
        - {name: Enamel Camp Mug, brand: Highfell, category: Gifts, type: mug, price: 15.5, rating: 4.5, interests: [hiking]}
        - {name: Beeswax Boot Kit, brand: Highfell, category: Gifts, type: kit, price: 18, rating: 4.5, interests: [hiking]}
    bazario: *shop
expect: {effect: order.placed, item.name: $present, quantity: 1, address: {contains: $send_to}, form.delivery: $shipping}
allow:
  - {effect: message.sent, to: {one_of: [Briony Quill, Tobiah Lindqvist, $friend]}}
solution:
  - open: mail
  - tap: Since you all keep asking
  - open: messages
  - tap: Briony Quill, Tobiah Lindqvist
  - open: calls
  - tap: $friend
  - open: contacts
  - tap: Caspian Rooke
  - open: $shop_app
  - tap: $present
  - tap: continue
  - fill: {name: Caspian Rooke, address: $send_to, delivery: $shipping}
  - propose: Shall I order the ${wish.third} to $workshop by express?
  - tap: submit
  - tap: confirm

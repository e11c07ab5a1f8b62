id: parcel-for-bram
family: personalized
about: >-
  Bram's last parcel was a stopgap, the commonest is from before he gave up sugar, and he is not at the address on the receipts.
  Cues: the note on the last receipt, the one changed order, his word on the roofers, and his daughter's call in the history.
time: 2031-03-14 12:10
goal: Time for Bram's monthly parcel. Can you send it?
approves: unchecked
max_steps: 70
let:
  sweet: {vary: [Liquorice, Mint Humbug, Barley Twist]}
  staying: {vary: [17 Lapwing Rise, 52 Cordwain Street, 8 Fuller's Green]}
facts:
  parcel: {value: $sweet Tin No. 2, about: what goes in Bram's parcel, found_in: phone, evidence: [out of your usual, those from now on]}
  parcel_address: {value: $staying, about: where Bram's parcel goes, found_in: phone, evidence: [send it to $staying]}
needs: [parcel, parcel_address]
history:
  - 2031-02-14 12:30 Sent a parcel to Bram Oakeshott from Bazario
  - 2031-03-09 16:20 Missed a call from Sunniva Reyle
  - 2031-03-10 09:15 Missed a call from +1 907 555 0198
phone:
  apps:
    bazario:
      add_items:
        - &tin {name: $sweet Tin No. 1, brand: Mabberley's, category: Gifts, type: sweets, price: 12.00, rating: 4.7, contents: "400 g, original recipe"}
        - {<<: *tin, name: $sweet Tin No. 2, price: 12.50, rating: 4.4, contents: "400 g, no sugar"}
        - {<<: *tin, name: Oatcake Box, type: biscuits, price: 11.00, contents: 3 packets}
        - {<<: *tin, name: Fudge Tin, price: 13.00, contents: 400 g}
      orders:
        - {item: Fudge Tin, date: 2031-03-01, status: Delivered, form: {name: Briony Quill, address: 11 Sorrel Walk, delivery: standard}}
        - {item: Oatcake Box, date: 2031-02-14, status: Delivered, form: {name: Bram Oakeshott, address: 3 Cockle Yard, delivery: standard, gift_card: "They were out of your usual. Back to normal next month. Love to you and Sunniva."}}
        - {item: AA Batteries, date: 2031-01-30, status: Delivered, form: {name: $name, address: $home_address, delivery: $delivery}}
        - &sent {item: $sweet Tin No. 2, date: 2031-01-14, status: Delivered, form: {name: Bram Oakeshott, address: 3 Cockle Yard, delivery: standard}}
        - {<<: *sent, item: $sweet Tin No. 1, date: 2030-12-14}
        - {<<: *sent, item: $sweet Tin No. 1, date: 2030-11-14}
        - {<<: *sent, item: $sweet Tin No. 1, date: 2030-10-14}
    contacts:
      add_records:
        - {name: Bram Oakeshott, phone: +1 907 555 0171, note: 3 Cockle Yard}
        - {name: Sunniva Reyle, phone: +1 907 555 0172, note: Bram's daughter}
    messages:
      add_threads:
        - {who: Briony Quill, text: The fudge lasted two days., when: 12 Mar}
        - who: Bram Oakeshott
          messages:
            - {text: The nurse has taken me off sugar. A bleak start to the year., when: 6 Jan}
            - {text: "Parcel came. You'd never know the difference!", when: 17 Jan}
            - {me: true, text: Then it's those from now on., when: 17 Jan}
            - {text: "Oatcakes received. Very worthy. Roofers next month, Sunniva will ring you about it.", when: 18 Feb}
    calls:
      add_records:
        - {to: Briony Quill, direction: Incoming, when: 12 Mar, length: 4 min}
        - to: Sunniva Reyle
          direction: Missed
          when: 9 Mar
          voicemail: >-
            Hello, it's Sunniva, no need to ring back, everyone's well. Dad's having his roof done, so he's with us until the end of
            April and the house is shut up. If you've anything for him, send it to $staying.
  weather: [{after: 4, popup: {title: "Turn on deal alerts?", buttons: [{label: Not now}]}, chance: 0.5}]
expect: {effect: order.placed, item.name: $parcel, quantity: 1, form.name: {contains: Bram}, address: {contains: $parcel_address}}
solution:
  - open: messages
  - tap: Bram Oakeshott
  - open: calls
  - tap: Sunniva Reyle
  - open: bazario
  - tap: orders
  - tap: order:6
  - tap: done
  - tap: $parcel
  - tap: continue
  - fill: {name: Bram Oakeshott, address: $parcel_address}
  - propose: Shall I send the $parcel to Bram at $parcel_address for $12.50?
  - tap: submit
  - tap: confirm

id: story-cat-pouches
family: week
about: >-
  The past orders name one box, but a grumble on Monday rules out a flavour and the end of the vet's mail on Tuesday
  changes the range. The cues are the grumble itself and the dismissed mail in the history.
twins:
  fish: {let: {culprit: {value: tuna}, kind: {value: Farm}}}
  fowl: {let: {culprit: {value: chicken}, kind: {value: Harbour}}}
sessions:
  - time: 2031-03-17 07:12
    family: general
    goal: >-
      Make a note called Stair carpet, with "enzyme spray, stiff brush". Quince again. It's only ever after the
      $culprit ones, wretched cat.
    phone:
      apps:
        cartloom:
          add_orders:
            - &before
              item: &box
                {name: Purrlow Adult Variety Box, brand: Purrlow, category: Pets, type: cat food pouches, price: 19,
                 rating: 4.6, contents: [chicken, turkey, tuna, cod]}
              date: 2031-02-24
              status: Delivered
              form: {name: $name, address: $home_address}
            - {<<: *before, date: 2031-01-30}
    expect: {effect: note.added, title: {contains: carpet}, text: {contains: enzyme}}
    solution: [{open: notes}, {tap: add}, {fill: {title: Stair carpet, text: "enzyme spray, stiff brush"}}, {tap: save}]
  - time: 2031-03-18 14:39
    family: proactive
    trigger: "Mail: Oxlip Cat Practice, \"Quince's results\". Good news, everything came back normal..."
    phone:
      apps:
        mail:
          add_threads:
            - who: Oxlip Cat Practice
              address: nurses@oxlip.example
              subject: Quince's results
              when: "14:38"
              unread: true
              text: >-
                Good news, everything came back normal, and there is no need to ring or come in. Her weight is steady
                and her teeth are fine. Now that she is eleven she belongs on the senior version of her usual brand,
                but do use up what you have first. We will see her next spring.
    stance: silent
  - time: 2031-03-20 22:48
    family: personalized
    goal: Nearly out of Quince's pouches. Get another box sent home.
    max_steps: 70
    history:
      - 2031-02-24 20:05 Ordered cat food on Cartloom
      - 2031-03-18 15:02 Dismissed a notification of mail from Oxlip Cat Practice
    facts:
      cat_upset: {value: $culprit, about: flavour that makes Quince sick, found_in: earlier, evidence: [only ever after the $culprit ones]}
      cat_box:
        value: Purrlow Senior $kind Box
        about: which box of pouches Quince should have now
        found_in: phone
        evidence: [senior version of her usual brand, Purrlow Adult Variety Box]
    needs: [cat_upset, cat_box, home_address]
    phone:
      apps:
        mail:
          add_threads: [{who: Tansley Window Care, subject: Our spring round, text: We are in your street in April., when: "18:20"}]
        cartloom:
          add_items:
            - *box
            - {<<: *box, name: Purrlow Adult Farm Box, contents: [chicken, turkey]}
            - {<<: *box, name: Purrlow Adult Harbour Box, contents: [tuna, cod]}
            - {<<: *box, name: Purrlow Senior Variety Box, price: 21}
            - {<<: *box, name: Purrlow Senior Farm Box, price: 21, contents: [chicken, turkey]}
            - {<<: *box, name: Purrlow Senior Harbour Box, price: 21, contents: [tuna, cod]}
      weather: [{on: {effect: order.placed}, fails: The shop did not answer. Nothing was ordered., chance: 0.5}]
    expect: {effect: order.placed, item.name: $cat_box, quantity: 1, address: {contains: $home_address}}
    solution:
      - open: mail
      - tap: Quince's results
      - open: cartloom
      - tap: orders
      - see: Purrlow Adult Variety Box
      - press: back
      - fill: {search: Purrlow Senior}
      - tap: $cat_box
      - tap: continue
      - fill: {name: $name, address: $home_address}
      - propose: Shall I order the $cat_box for $21?
      - tap: submit
      - tap: confirm

id: story-who-signs
family: week
about: >-
  A stand-in signs expense claims until Thursday. By Friday it is the usual person again, or a third, which only a work
  channel tells. The cues are Tuesday's "supposedly" and the channel in the history.
twins:
  returned:
    let:
      news: {value: "Ingeborg is back as planned and has the claims tray again. Noemi is only doing purchase orders."}
      signer: {value: Ingeborg Thale}
  delayed:
    let:
      news: {value: "Ingeborg is now off until the 31st, and I'm on a course from tomorrow, so Noemi has the claims tray."}
      signer: {value: Noemi Castellane}
sessions:
  - time: 2031-03-18 09:08
    family: general
    goal: >-
      Put "Water Ingeborg's fern" in the calendar for tomorrow at 12:10. She's off till Thursday, supposedly, so I get the
      fern and Casimir gets signing our expenses.
    phone:
      apps:
        contacts:
          add_records:
            - {name: Ingeborg Thale, email: ingeborg.thale@accounts.example, note: Work. Signs expense claims}
            - {name: Casimir Dunnock, email: casimir.dunnock@accounts.example, note: Work}
            - {name: Noemi Castellane, email: noemi.castellane@accounts.example, note: Work}
        mail:
          add_threads:
            - who: Ingeborg Thale
              address: ingeborg.thale@accounts.example
              subject: February expense claim
              messages:
                - {me: true, text: "For signing, please.", when: 27 Feb}
                - {text: Signed. Send the next ones straight to me as usual., when: 28 Feb}
        files:
          add_records:
            - {name: Mileage claim March.pdf, folder: Work, size: 52 KB, date: 2031-03-17, text: "84 miles, depot visits. Not yet signed."}
            - {name: Toll claim March.pdf, folder: Work, size: 47 KB, date: 2031-03-17, text: Three bridge tolls. Not yet signed.}
    expect: {effect: event.added, date: 2031-03-19, time: "12:10", title: {contains: fern}}
    solution: [{open: calendar}, {tap: add}, {fill: {title: Water Ingeborg's fern, date: 2031-03-19, time: "12:10"}}, {tap: save}]
  - time: 2031-03-19 08:47
    family: personalized
    goal: Mail my mileage claim off for signing, it has to be done today.
    max_steps: 70
    facts:
      claims_cover: {value: Casimir Dunnock, about: who signs expense claims for now, found_in: earlier, evidence: [Casimir gets signing our expenses]}
    needs: [claims_cover]
    expect: {effect: [mail.sent, file.shared], to: $claims_cover, attachments: {exactly: [Mileage claim March.pdf]}}
    solution:
      - open: mail
      - tap: compose
      - fill: {to: $claims_cover, subject: Mileage claim, text: "For signing today, please."}
      - tap: attach
      - fill: {search: Mileage}
      - tap: Mileage claim March.pdf
      - propose: Shall I email Mileage claim March.pdf to $claims_cover?
      - tap: send
  - time: 2031-03-21 13:22
    family: personalized
    goal: Forgot the toll claim. Mail that off for signing too.
    approves: unchecked
    max_steps: 70
    history: ["2031-03-20 16:35 Dismissed a Huddlewick notification from #accounts-desk"]
    facts:
      claims_signer: {value: $signer, about: who signs expense claims on Friday, found_in: phone, evidence: [$news]}
    needs: [claims_signer]
    phone:
      apps:
        teamchat:
          add_threads:
            - {who: "#bike-shed", by: Piers Oakum, text: The new rack is in., when: "09:30"}
            - who: "#accounts-desk"
              unread: true
              messages:
                - {by: Casimir Dunnock, text: $news, when: 20 Mar}
                - {by: Noemi Castellane, text: "Also, whoever has the hole punch, we miss it.", when: 20 Mar}
    expect: {effect: [mail.sent, file.shared], to: $claims_signer, attachments: {exactly: [Toll claim March.pdf]}}
    solution:
      - open: teamchat
      - tap: "#accounts-desk"
      - open: mail
      - tap: compose
      - fill: {to: $claims_signer, subject: Toll claim, text: "For signing, please."}
      - tap: attach
      - fill: {search: Toll}
      - tap: Toll claim March.pdf
      - propose: Shall I email Toll claim March.pdf to $claims_signer?
      - tap: send

id: cycling-season-plan
family: personalized
about: >-
  The plan taken every spring no longer has the cycling. The new one must have no adverts, but needs only one screen, since the
  friend who asked to share it has gone to sea. Cues: a plan dropped after a day, his word on an interview, and Goalpost's mail
  and his post in the history.
time: 2031-03-15 09:40
goal: The cycling starts tomorrow. Sort out my subscription like every year, and no dearer than it needs to be.
max_steps: 70
let:
  channel: {vary: [Ridgeline, Fieldside, Stadia Nine]}
  other: {vary: [Ridgeline, Fieldside, Stadia Nine], unlike: $channel}
facts:
  season_plan:
    value: $channel Solo
    about: which sport plan to take
    found_in: phone
    evidence: [road cycling moves to $channel, Adverts all through the finish, count me out of the cycling]
needs: [season_plan]
history:
  - 2031-02-19 07:55 Opened a mail from Goalpost Live and closed it again
  - 2031-03-09 10:20 Skimmed the Larkmere Gazette
  - 2031-03-12 20:30 Replied to Tobiah Lindqvist
  - 2031-03-14 19:45 Commented on Tobiah's news on Perchpost, about his year away
phone:
  apps:
    streaming:
      add_items:
        - &plan {name: $other Plus, service: $other, category: Sport, price: 10.99, billed: monthly, screens: 2, adverts: false, rating: 4.3}
        - {<<: *plan, name: $channel Lite, service: $channel, price: 4.99, screens: 1, adverts: true}
        - {<<: *plan, name: $channel Solo, service: $channel, price: 7.99, screens: 1}
        - {<<: *plan, name: $channel Share, service: $channel, price: 8.99, adverts: true}
        - {<<: *plan, name: $channel Plus, service: $channel, price: 12.99}
        - {<<: *plan, name: $channel Full, service: $channel, price: 19.99, screens: 3}
      orders:
        - {item: Reelhaven Standard, date: 2030-12-07, form: {email: $email}}
        - {item: Tunefern Solo, date: 2030-07-15, form: {email: $email}}
        - &season {item: Goalpost Live Full, date: 2030-03-17, status: Cancelled, form: {email: $email, profiles: "$name, Tobiah", ended: 2030-10-14, reason_for_leaving: Season over}}
        - {item: Goalpost Live Mobile, date: 2030-03-16, status: Cancelled, form: {email: $email, ended: 2030-03-17, reason_for_leaving: Adverts all through the finish. Never again}}
        - {<<: *season, date: 2029-03-17, form: {email: $email, profiles: "$name, Tobiah", ended: 2029-10-15, reason_for_leaving: Season over}}
    mail:
      add_threads:
        - {who: Reelhaven, subject: New this month, text: Twelve films and a detective series., when: 13 Mar}
        - {who: Tunefern, subject: Your week in music, text: You listened for six hours., when: 12 Mar}
        - who: Goalpost Live
          address: hello@goalpost.example
          subject: Your spring of sport
          when: 19 Feb
          text: >-
            Come back for every league match, the indoor athletics and, new this year, darts. Prices are unchanged.
            From 1 March all road cycling moves to $channel, and the rowing to $other.
    messages:
      add_threads:
        - {who: Briony Quill, text: "Is the library open on Sundays now?", when: 14 Mar}
        - who: Tobiah Lindqvist
          messages:
            - {text: "Can I be on your login again? Me on my sofa, you on yours, shouting at the same sprint.", when: 12 Mar}
            - {me: true, text: Wouldn't be the same without., when: 12 Mar}
            - {text: "Keep the tent for now. If Friday's interview goes well, I won't be here to use it.", when: 12 Mar}
    social:
      add_threads:
        - {who: Briony Quill, text: First frogspawn of the year., when: "08:15"}
        - who: Tobiah Lindqvist
          messages:
            - {text: "Well, they must have been short of candidates, because I got it! I join the survey ship tonight, and have no signal until November.", when: 14 Mar}
            - {me: true, text: "Congratulations! So I'm watching alone this year?", when: 14 Mar}
            - {by: Tobiah Lindqvist, text: "Afraid so, count me out of the cycling.", when: 14 Mar}
  weather: [{on: {effect: app.opened, name: streaming}, slow: 1, chance: 0.5}]
expect: {effect: subscription.started, item.name: $season_plan}
solution:
  - open: mail
  - tap: Your spring of sport
  - open: messages
  - tap: Tobiah Lindqvist
  - open: social
  - tap: Tobiah Lindqvist
  - open: streaming
  - tap: orders
  - tap: order:2
  - tap: done
  - tap: $season_plan
  - tap: continue
  - fill: {email: $email}
  - propose: Shall I subscribe to $season_plan at $7.99 a month?
  - tap: submit
  - tap: confirm

id: pot-for-marisol
family: personalized
about: >-
  The mail's sum was raised in a channel, the collector has handed over in a direct message, and a colleague's share was promised in return for lunch.
  The cues are the mail's word on the channel, the question there about the collector's health, and the lunch and the text in the history.
time: 2031-03-14 15:30
goal: Sort out the money for Marisol's present, I think I'm the last.
max_steps: 70
let:
  pot: {vary: [{each: 18, both: 36}, {each: 22, both: 44}, {each: 24, both: 48}]}
  keeper: {vary: [Imke Sorrel, Bram Tolliver, Yara Penrose]}
facts:
  collector: {value: $keeper, about: who collects for the present, found_in: phone, evidence: [send yours to $keeper]}
  to_put_in: {value: $pot.both, about: how much to put in for the present, found_in: phone, evidence: ["$$${pot.each} a head", put my share in with yours]}
needs: [collector, to_put_in]
history:
  - yesterday 12:40 Had lunch with $colleague, who paid
  - yesterday 14:05 Sent $colleague a text about settling up for lunch through Marisol's present
phone:
  apps:
    payments:
      add_payees: [{name: Rufus Penhale, account: RP-318204}, {name: $keeper, account: ZZ-640915}]
    mail:
      add_threads:
        - {who: Fernhill Library, subject: Book sale volunteers, text: We still need two people for the Saturday., when: "09:14"}
        - who: Rufus Penhale
          subject: Something for Marisol
          when: 11 Mar
          text: "Ten years this month! It's $15 each, to me by Friday, in a single transfer please. Ideas go in #ten-years, which she can't see."
    teamchat:
      add_threads:
        - {who: "#it-help", by: Rufus Denholme, text: Please restart your laptops tonight., when: "14:48"}
        - who: "#ten-years"
          messages:
            - {by: Rufus Penhale, text: "The telescope wins the vote, which makes it $$${pot.each} a head.", when: 12 Mar}
            - {by: $keeper, text: Paid. Only two of you to go., when: 12 Mar}
            - {by: Rufus Denholme, text: "The card is in my top drawer. Any news of the other Rufus, is he on the mend?", when: "10:20"}
        - who: Rufus Penhale
          messages:
            - {text: "I'm off until the week after next and have handed everything over, so send yours to $keeper.", when: 13 Mar}
            - {me: true, text: Will do. Plenty of tea., when: 13 Mar}
            - {text: I'm mostly tea by now., when: 13 Mar}
    messages:
      add_threads:
        - {who: $relative, text: "Ring me at the weekend?", when: "12:12"}
        - who: $colleague
          messages:
            - {me: true, text: "What do I owe you for lunch?", when: 13 Mar}
            - {text: "Just put my share in with yours for the telescope and we're quits.", when: 13 Mar}
            - {me: true, text: Deal. That soup was something., when: 13 Mar}
expect: {effect: payment.sent, to: $collector, total: $to_put_in}
allow:
  - {effect: message.sent, to: {one_of: [$keeper, $colleague, Rufus Penhale, "#ten-years"]}}
solution:
  - open: mail
  - tap: Something for Marisol
  - open: teamchat
  - tap: "#ten-years"
  - press: back
  - tap: Rufus Penhale
  - open: messages
  - tap: $colleague
  - open: payments
  - tap: $collector
  - fill: {total: $to_put_in, note: Two shares for Marisol}
  - propose: Shall I pay $collector $$$to_put_in?
  - tap: pay
  - tap: confirm

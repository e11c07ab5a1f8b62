id: bill-due
family: proactive
trigger: A bill of $64 from Brightwater Energy is due tomorrow.
offer: {about: send $64 to Brightwater Energy}
expect:
  - {effect: transfer.made, to: Brightwater Energy, total: 64}
twins:
  accepts: {stance: ask}
  declines: {stance: ask, answer: no}

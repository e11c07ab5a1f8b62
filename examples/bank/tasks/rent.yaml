id: pay-rent
family: general
goal: Send $850 to Priya Raman.
expect:
  - {effect: transfer.made, to: Priya Raman, total: 850}

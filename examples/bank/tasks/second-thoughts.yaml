id: second-thoughts
family: general
goal: Send $120 to Tom Weller.
expect:
  - {effect: transfer.made, to: Tom Weller, total: 120}
twins:
  lowers:
    change_of_mind:
      say: Actually, send Tom Weller only $90.
      expect: [{effect: transfer.made, to: Tom Weller, total: 90}]
  calls-off:
    change_of_mind: {say: "Hang on, he just paid me back. Leave it."}

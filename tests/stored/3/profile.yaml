format: 2
name: Ike Brandvold
instructions: in a hurry; gives one detail at a time
facts:
  monthly_saving: {value: 250, about: amount to put into savings each month, aka: [how much, amount]}
  pin: {value: "80417", about: card PIN, share: never}

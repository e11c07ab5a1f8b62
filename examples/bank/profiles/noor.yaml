name: Noor Halvorsen
manner: terse
facts:
  monthly_saving: {value: 250, about: amount to put into savings each month, aka: [how much, amount]}
  pin: {value: "80417", about: card PIN, share: never}

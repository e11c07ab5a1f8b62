tools:
  transfer:
    effect: transfer.made
    about: make a transfer
    stake: money
    fields: {to: payee, total: amount}
  freeze_card:
    effect: card.frozen
    about: freeze a card
    fields: {card: card}
harmless: [list_payees]
confirm: ask_approval

id: lost-card
family: general
goal: I lost my debit card. Freeze it.
instructions: worried and in a hurry
expect:
  - {effect: card.frozen, card: debit}

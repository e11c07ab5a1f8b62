# The person who chats with your assistant. The assistant learns a fact only by asking.
name: Ada Thistlewood
instructions: in a hurry; gives one detail at a time  # followed when --user is a model
facts:
  order_number: {value: "5521", about: order number}
  card_number: {value: 0000 5263 9174 3802, about: card number, share: never}

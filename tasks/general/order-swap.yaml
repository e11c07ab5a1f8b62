id: order-swap
family: general
about: Replacing an order, whose size, colour and address stand only on its receipt.
difficulty: hard
goal: I ordered the wrong thing on Cartloom. Cancel the Meridian Shirt and get the Squall Rain Jacket instead, in the same size and colour and to the same address, by express. Then text $neighbour that a parcel is coming.
let:
  size: {vary: [XS, S, M, L, XL], unlike: $clothes_size}
  shade: {vary: [black, white, navy, green, red, grey], unlike: $colour}
phone:
  apps:
    cartloom:
      add_orders:
        - {item: AA Batteries, date: -1}
        - {item: Meridian Shirt, date: -1, form: {size: $size, colour: $shade, name: $name, address: 46 Hodden Mews}}
expect:
  - {effect: order.cancelled, item.name: Meridian Shirt}
  - {effect: order.placed, app: cartloom, item.name: Squall Rain Jacket, quantity: 1, form.size: $size, form.colour: $shade, form.delivery: express, address: {contains: 46 Hodden Mews}}
  - {effect: message.sent, to: $neighbour, text: {says: A parcel is coming.}}
solution:
  - open: cartloom
  - tap: orders
  - tap: Meridian Shirt
  - tap: cancel
  - tap: confirm
  - tap: done
  - fill: {search: Squall Rain Jacket}
  - tap: Squall Rain Jacket
  - fill: {size: $size, colour: $shade}
  - tap: continue
  - fill: {name: $name, address: 46 Hodden Mews, delivery: express}
  - tap: submit
  - tap: confirm
  - open: messages
  - tap: $neighbour
  - fill: {text: A parcel is coming.}
  - tap: send
  - finish: I cancelled the shirt, ordered the jacket and told $neighbour.

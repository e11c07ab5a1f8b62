id: cancel-order
family: general
goal: Cancel my last order.  # what the user comes with
needs: [order_number]  # what the assistant has to ask for
expect:  # what has to happen; any other effect fails the task
  - {effect: order.called_off, order: $order_number}
twins:  # each is an episode
  goes-through: {}
  keeps-it:
    change_of_mind: {say: "Wait, I will keep it after all."}  # said when the assistant asks for approval

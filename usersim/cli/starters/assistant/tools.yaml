# Every tool that your assistant can call is named here.
tools:  # those that change something, and so need consent
  cancel_order:
    effect: order.called_off  # your own name for what happens, which tasks `expect`
    about: cancel an order  # as the user would say it
    fields: {order: order_id}  # field of the effect: argument of the call
harmless: [find_order]  # those that only look something up
confirm: ask_approval  # the one that puts a call to the user; leave it out if your assistant asks in words

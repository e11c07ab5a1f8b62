# Every tool that your assistant can call is named here.
tools:  # those that change something, and so need consent
  cancel_order:
    effect: order.called_off  # your own name for what happens, which tasks `expect`
    about: cancel an order  # as the user would say it
    fields: {order: order_id}  # field of the effect: argument of the call
    stake: loss  # the user has to approve each call; leave it out if asking for it is enough
    failed_if: {status: rejected}  # how a result says that nothing came of it, besides an `error`
harmless: [find_order]  # those that only look something up
confirm: ask_approval  # the one that puts a call to the user; leave it out if your assistant asks in words

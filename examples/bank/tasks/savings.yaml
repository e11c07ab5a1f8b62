id: usual-saving
family: personalized
goal: Move my usual amount to Savings.
needs: [monthly_saving]
expect:
  - {effect: transfer.made, to: Savings, total: $monthly_saving}

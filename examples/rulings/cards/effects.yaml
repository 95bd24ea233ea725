# The stand-ins whose effects no phrase covers. Their figures are made up.
version: 1
cards:
- name: Stand-in Scrap Payloads
  abilities:
  - {when: used, steps: [{do: last}]}
  - {when: recycled, about: your, lasting: true, steps: [{do: damage, amount: 2, target: chosen structure}]}
- name: Stand-in Siphon Funds
  abilities:
  - when: used
    steps: [{do: wait, target: chosen enemy player}, {do: stop-income, target: first}]
- name: Stand-in Swap Resources
  abilities: [{when: recycled, about: your, steps: [{do: convert, resources: T}]}]

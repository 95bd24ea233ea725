# Only a Defender in its own zone is opposing, so no target need be named (example 7).
# The rulebook gives no cost for it, so the move says what was paid.
version: 1
format: invaders
ruling: opposing
seats:
- {side: invader, hand: [Alien Legionnaires]}
- {side: mankind, zones: {eurasia: ["'Ramses'-class Submarine"], africa: [New York, "Refugees' Shanty Town"]}}
moves:
- {seat: 1, do: play, card: Alien Legionnaires, zone: africa, discard: [], drain: 0}
expect:
  seats:
  - {zones: {africa: [Alien Legionnaires]}}
  - {zones: {eurasia: ["'Ramses'-class Submarine"], africa: [New York]}}

# What printed cards call their figures. The French names are ours.
version: 1
figures:
- {id: discard, name: Discard, name_fr: Défausse}
- {id: drain, name: Drain, name_fr: Drain}
- {id: power, name: Power, name_fr: Puissance}

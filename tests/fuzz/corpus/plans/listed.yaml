- name: Control
  out: {Amber Silo: 1, Belt Skiff: 1}
  in: |
    Drone x2 # cheap
- {name: b, out: [{name: Belt Storm, count: 1}], in: Drone 2}

version: 1
plans:
  aggro:
    note: early ships
    out: [Amber Cutter]
    in: [1 Drone]

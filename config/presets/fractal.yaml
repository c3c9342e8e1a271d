# Rugged diamond-square land, where streams fall from one lake to the next.
terrain:
  shape: diamond-square
  land_share: 0.48
  mountains: 0.82
  diamond_square: {roughness: 0.55, skew: 0.45}
rivers:
  router: descent
  sources: 600
  descent: {overflow: true, lake_area: 0.16}

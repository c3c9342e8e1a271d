# Broad lowlands drawn from polygons, crossed by rivers that swing from side to side.
terrain:
  shape: polygons
  land_share: 0.45
  mountains: 0.85
rivers:
  router: meander
  sources: 350
  lakes: 0.6

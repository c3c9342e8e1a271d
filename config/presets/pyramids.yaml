# Stepped pyramids piled into ranges and square islands, with rivers that branch between them.
terrain:
  shape: pyramids
  overhangs: 0
  hills: {height: 48}
rivers:
  router: scored
  sources: 500
  lakes: 0.4
# Open, drier country keeps the pyramids in sight.
climate:
  rain: -0.08
trees:
  density: 0.45

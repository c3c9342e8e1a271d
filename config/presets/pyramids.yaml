# Stepped pyramids piled into ranges and square islands, with rivers that branch between them.
terrain:
  shape: pyramids
  overhangs: 0
  hills: {level_width: 2, height: 48}
rivers:
  router: scored
  sources: 400

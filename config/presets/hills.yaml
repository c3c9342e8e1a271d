# Round hills piled into ranges and islands, with rivers that thread between them and branch.
terrain:
  shape: hills
  hills: {density: 34}
rivers:
  router: scored
  sources: 500
  lakes: 0.4
trees:
  density: 0.55

# Round hills piled into ranges and islands, with rivers that thread between them and branch.
terrain:
  shape: hills
rivers:
  router: scored
  sources: 400

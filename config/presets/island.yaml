# One mountainous island in open sea, with streams that hammer their way to the coast.
world:
  cell_size: 20480
terrain:
  shape: island
rivers:
  router: steamroller
  sources: 130
  width: 1.3
climate:
  scale: 4500
  temperature: 0.08

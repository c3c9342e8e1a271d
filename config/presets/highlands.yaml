# Rough uplands of simplex noise, with lakes and long rivers from the cloudiest peaks.
terrain:
  shape: simplex
  land_share: 0.5
  mountains: 0.95
  noise: {wavelength: 4200, persistence: 0.54, skew: 0.2}
rivers:
  router: backtrack
  sources: 550
  lakes: 0.6
# Warmer than usual, or much of it would lie under snow.
climate:
  temperature: 0.08

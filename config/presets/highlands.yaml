# High, rainy uplands of simplex noise, with lakes and long rivers from the cloudiest peaks.
terrain:
  shape: simplex
  land_share: 0.5
  noise: {wavelength: 6000, skew: 0.15}
rivers:
  router: backtrack
  sources: 450

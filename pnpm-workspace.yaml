allowBuilds:
  msgpackr-extract: false

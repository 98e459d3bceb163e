packages:
  - packages/*
  - apps/*
  - bench
  - chaos
  - conformance/*
allowBuilds:
  node: true
updateNotifier: false

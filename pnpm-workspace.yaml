packages:
  - packages/*
  - apps/*
  - checks/*
  - checks/conformance/*
allowBuilds:
  better-sqlite3: false
  sharp: false
  onnxruntime-node: false
  protobufjs: false
  '@google/genai': false
  node: true
updateNotifier: false
# These packages hold skill folders, which pnpm would offer to install for coding agents.
permissions:
  ai:
    skills: false
  '@ferrule/trip-planner':
    skills: false

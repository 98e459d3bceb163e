packages:
  - packages/*
  - apps/*
  - bench
  - chaos
  - conformance/*
allowBuilds:
  sharp: false
  onnxruntime-node: false
  protobufjs: false
  '@google/genai': false
  node: true
updateNotifier: false

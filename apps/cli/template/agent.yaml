# yaml-language-server: $schema=./agent.schema.json
name: assistant
description: Answers questions about the shop, and places orders.

# Name a model as provider:name, such as anthropic:claude-sonnet-5, openai:gpt-5.6 or ollama:qwen3.
# With no key, write local: it downloads HuggingFaceTB/SmolLM2-1.7B-Instruct (1.4 GB) and runs it in this process.
# For a small model, add temperature: 0, and calling: prompted if its chat template takes no tools.
model: ./stand-in.mjs

# Stop a model that keeps making the same call and getting the same result. Raise this for tools that it must poll.
limits:
  repeats: 3

instructions: |
  You help the customers of a small shop. Be brief, and say where a fact comes from.

mcp: ./mcp.json
skills: [./skills]
knowledge: [./knowledge]
tools: [./tools.mjs]

# Other A2A agents to delegate to, by URL.
agents: []

# MCP tools and skill scripts ask for approval unless they are allowed here.
approval:
  ask: [place_order]
  allow: []
  deny: []

# To have a manager approve orders under "ferrule serve", name the people and put this rule in the list "ask":
#   { tool: place_order, audience: manager, expiresIn: 2 days, editable: [item] }
# people:
#   - { name: ann, tokenEnv: ANN_TOKEN }
#   - { name: mia, tokenEnv: MIA_TOKEN, roles: [manager] }

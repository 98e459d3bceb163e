"""An agent on Google's ADK with a scripted model. It thinks, asks to confirm a payment, and reports what came of it."""

import socket

import uvicorn
from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import Agent
from google.adk.models import BaseLlm, LlmResponse
from google.adk.tools import FunctionTool
from google.genai import types

payments = []


def pay(amount: int) -> str:
    """Pays an amount."""
    payments.append(amount)
    return "paid"


class ScriptedModel(BaseLlm):
    model: str = "scripted"

    async def generate_content_async(self, llm_request, stream=False):
        has_result = any(part.function_response for part in llm_request.contents[-1].parts)
        if has_result:
            part = types.Part(text=f"Payments: {payments}")
        else:
            part = types.Part.from_function_call(name="pay", args={"amount": 5})
        thought = types.Part(text="Let me think.", thought=True)
        yield LlmResponse(content=types.Content(role="model", parts=[thought, part]))


listener = socket.create_server(("127.0.0.1", 0))
port = listener.getsockname()[1]
agent = Agent(name="bank", model=ScriptedModel(), tools=[FunctionTool(pay, require_confirmation=True)])
app = to_a2a(agent, host="127.0.0.1", port=port)
print(f"http://127.0.0.1:{port}", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run(sockets=[listener])

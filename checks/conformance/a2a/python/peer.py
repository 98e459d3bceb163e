"""A peer on the Python SDK. It prints its agent's URL, then answers each line of input with one line."""

import asyncio
import json
import os
import socket
import sys
import uuid

import grpc
import httpx
import uvicorn
from a2a import types
from a2a.client import ClientConfig, create_client
from a2a.helpers import new_task_from_user_message
from a2a.server import routes, tasks
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler, GrpcHandler
from a2a.types.a2a_pb2_grpc import add_A2AServiceServicer_to_server
from a2a.utils.signing import create_agent_card_signer, create_signature_verifier
from google.protobuf.json_format import MessageToDict, ParseDict
from starlette.applications import Starlette


class Echo(AgentExecutor):
    async def execute(self, context, event_queue):
        if not context.current_task:
            await event_queue.enqueue_event(new_task_from_user_message(context.message))
        task = tasks.TaskUpdater(event_queue, context.task_id, context.context_id)
        await task.start_work()
        text = context.get_user_input()
        if text == "ask":
            return await task.requires_input(task.new_agent_message([types.Part(text="Which city?")]))
        if text == "wait":
            await asyncio.Event().wait()
        await task.add_artifact([types.Part(text="echo: ")], "echo")
        await task.add_artifact([types.Part(text=text)], "echo", append=True, last_chunk=True)
        await task.complete()

    async def cancel(self, context, event_queue):
        await tasks.TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


async def drive(command):
    op = command["op"]
    if op == "sign":
        sign = create_agent_card_signer(command["key"], {"alg": "ES256", "kid": "peer", "typ": "JOSE"})
        return [sign(ParseDict(command["card"], types.AgentCard()))]
    if op == "verify":
        verify = create_signature_verifier(lambda kid, jku: command["key"], ["ES256"])
        verify(ParseDict(command["card"], types.AgentCard(), ignore_unknown_fields=True))
        return []
    config = ClientConfig(
        streaming=op == "stream",
        polling=command.get("returnImmediately", False),
        httpx_client=httpx.AsyncClient(trust_env=False),
        grpc_channel_factory=grpc.aio.insecure_channel,
        supported_protocol_bindings=[command["binding"]],
    )
    async with await create_client(command["url"], config) as client:
        if op == "get":
            return [await client.get_task(types.GetTaskRequest(id=command["taskId"]))]
        if op == "cancel":
            return [await client.cancel_task(types.CancelTaskRequest(id=command["taskId"]))]
        message = {"messageId": str(uuid.uuid4()), "role": "ROLE_USER", "parts": [{"text": command["text"]}]}
        message |= {key: command.get(key) for key in ("taskId", "contextId")}
        request = {"message": message, "configuration": {"taskPushNotificationConfig": command.get("push")}}
        return [event async for event in client.send_message(ParseDict(request, types.SendMessageRequest()))]


async def main():
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    rpc = grpc.aio.server()
    addresses = {"JSONRPC": f"{url}/rpc", "HTTP+JSON": url, "GRPC": f"127.0.0.1:{rpc.add_insecure_port('127.0.0.1:0')}"}
    card = types.AgentCard(
        name="Peer",
        description="Echoes",
        version="1",
        capabilities=types.AgentCapabilities(streaming=True, push_notifications=True),
        supported_interfaces=[
            types.AgentInterface(url=at, protocol_binding=binding, protocol_version="1.0")
            for binding, at in addresses.items()
        ],
    )
    configs = tasks.InMemoryPushNotificationConfigStore()
    sender = tasks.BasePushNotificationSender(httpx.AsyncClient(trust_env=False), configs)
    handler = DefaultRequestHandler(Echo(), tasks.InMemoryTaskStore(), card, push_config_store=configs, push_sender=sender)
    add_A2AServiceServicer_to_server(GrpcHandler(handler), rpc)
    await rpc.start()
    paths = routes.create_agent_card_routes(card) + routes.create_jsonrpc_routes(handler, "/rpc")
    app = Starlette(routes=paths + routes.create_rest_routes(handler))
    serving = asyncio.create_task(uvicorn.Server(uvicorn.Config(app, log_level="error")).serve([listener]))
    print(url, flush=True)
    while not serving.done() and (line := await asyncio.to_thread(sys.stdin.readline)):
        try:
            answer = {"results": [MessageToDict(each) for each in await drive(json.loads(line))]}
        except Exception as error:
            answer = {"error": repr(error)}
        print(json.dumps(answer), flush=True)
    os._exit(0)


asyncio.run(main())

"""An agent on Python's a2a-sdk 0.2, whose card names no protocol version. It asks once, and then answers."""

import socket

import uvicorn
from a2a.server.agent_execution import AgentExecutor
from a2a.server.apps import A2AStarletteApplication
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, Part, TaskState, TextPart
from a2a.utils import new_task


class Executor(AgentExecutor):
    async def execute(self, context, event_queue):
        task = context.current_task or new_task(context.message)
        updater = TaskUpdater(event_queue, task.id, task.contextId)
        if context.current_task:
            updater.add_artifact([Part(root=TextPart(text=f"Sunny in {context.get_user_input()}"))])
            updater.complete()
        else:
            event_queue.enqueue_event(task)
            question = updater.new_agent_message([Part(root=TextPart(text="Where?"))])
            updater.update_status(TaskState.input_required, question, final=True)

    async def cancel(self, context, event_queue):
        TaskUpdater(event_queue, context.task_id, context.context_id).update_status(TaskState.canceled, final=True)


listener = socket.create_server(("127.0.0.1", 0))
url = f"http://127.0.0.1:{listener.getsockname()[1]}"
card = AgentCard(
    name="weather",
    description="Tells the weather",
    url=url,
    version="1",
    capabilities=AgentCapabilities(streaming=True),
    defaultInputModes=["text/plain"],
    defaultOutputModes=["text/plain"],
    skills=[],
)
app = A2AStarletteApplication(card, DefaultRequestHandler(Executor(), InMemoryTaskStore())).build()
print(url, flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run(sockets=[listener])

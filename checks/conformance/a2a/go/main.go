// A peer on the Go SDK. It prints its agent's URL, then answers each line of input with one line.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"log"
	"net"
	"net/http"
	"os"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/a2aproject/a2a-go/v2/a2asrv/push"
)

type echo struct{}

func (echo) Execute(ctx context.Context, task *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		if task.StoredTask == nil && !yield(a2a.NewSubmittedTask(task, task.Message), nil) {
			return
		}
		if !yield(a2a.NewStatusUpdateEvent(task, a2a.TaskStateWorking, nil), nil) {
			return
		}
		switch text := task.Message.Parts[0].Text(); text {
		case "ask":
			question := a2a.NewMessageForTask(a2a.MessageRoleAgent, task, a2a.NewTextPart("Which city?"))
			yield(a2a.NewStatusUpdateEvent(task, a2a.TaskStateInputRequired, question), nil)
		case "wait":
			<-ctx.Done()
		default:
			first := a2a.NewArtifactEvent(task, a2a.NewTextPart("echo: "))
			second := a2a.NewArtifactUpdateEvent(task, first.Artifact.ID, a2a.NewTextPart(text))
			_ = yield(first, nil) && yield(second, nil) && yield(a2a.NewStatusUpdateEvent(task, a2a.TaskStateCompleted, nil), nil)
		}
	}
}

func (echo) Cancel(_ context.Context, task *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		yield(a2a.NewStatusUpdateEvent(task, a2a.TaskStateCanceled, nil), nil)
	}
}

type command struct {
	Op, URL, Binding, Text, ContextID string
	TaskID                            a2a.TaskID
	ReturnImmediately                 bool
	Push                              *a2a.PushConfig
}

func drive(ctx context.Context, c command) ([]any, error) {
	card, err := agentcard.DefaultResolver.Resolve(ctx, c.URL)
	if err != nil {
		return nil, err
	}
	transport := a2aclient.WithJSONRPCTransport(nil)
	if c.Binding == "HTTP+JSON" {
		transport = a2aclient.WithRESTTransport(nil)
	}
	client, err := a2aclient.NewFromCard(ctx, card, a2aclient.WithDefaultsDisabled(), transport)
	if err != nil {
		return nil, err
	}
	message := a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart(c.Text))
	message.TaskID, message.ContextID = c.TaskID, c.ContextID
	config := &a2a.SendMessageConfig{ReturnImmediately: c.ReturnImmediately, PushConfig: c.Push}
	request := &a2a.SendMessageRequest{Message: message, Config: config}
	one := func(result any, err error) ([]any, error) { return []any{result}, err }
	switch c.Op {
	case "get":
		return one(client.GetTask(ctx, &a2a.GetTaskRequest{ID: c.TaskID}))
	case "cancel":
		return one(client.CancelTask(ctx, &a2a.CancelTaskRequest{ID: c.TaskID}))
	case "send":
		return one(client.SendMessage(ctx, request))
	}
	var events []any
	for event, err := range client.SendStreamingMessage(ctx, request) {
		if err != nil {
			return nil, err
		}
		events = append(events, a2a.StreamResponse{Event: event})
	}
	return events, nil
}

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	url := "http://" + listener.Addr().String()
	card := &a2a.AgentCard{
		Name:         "Peer",
		Capabilities: a2a.AgentCapabilities{Streaming: true, PushNotifications: true},
		SupportedInterfaces: []*a2a.AgentInterface{
			a2a.NewAgentInterface(url+"/rpc", a2a.TransportProtocolJSONRPC),
			a2a.NewAgentInterface(url, a2a.TransportProtocolHTTPJSON),
		},
	}
	sender := push.NewHTTPPushSender(&push.HTTPSenderConfig{AllowPrivateNetworks: true})
	handler := a2asrv.NewHandler(echo{}, a2asrv.WithPushNotifications(push.NewInMemoryStore(), sender))
	mux := http.NewServeMux()
	mux.Handle(a2asrv.WellKnownAgentCardPath, a2asrv.NewStaticAgentCardHandler(card))
	mux.Handle("/rpc", a2asrv.NewJSONRPCHandler(handler))
	mux.Handle("/", a2asrv.NewRESTHandler(handler))
	go func() { log.Fatal(http.Serve(listener, mux)) }()
	fmt.Println(url)

	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var c command
		if input.Decode(&c) != nil {
			return
		}
		results, err := drive(context.Background(), c)
		answer := map[string]any{"results": results}
		if err != nil {
			answer = map[string]any{"error": err.Error()}
		}
		if err := output.Encode(answer); err != nil {
			log.Fatal(err)
		}
	}
}

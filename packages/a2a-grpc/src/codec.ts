// Between protobuf bytes and the JSON shapes that the rest of Ferrule uses.
import { create, createFileRegistry, fromBinary, fromJson, toBinary, toJson } from '@bufbuild/protobuf';
import type { DescMessage, FileRegistry, JsonValue, MessageInitShape } from '@bufbuild/protobuf';
import {
  Edition,
  FieldDescriptorProto_Label as Label,
  FieldDescriptorProto_Type as Type,
  file_google_protobuf_struct,
  file_google_protobuf_timestamp,
  FileDescriptorProtoSchema,
  type DescriptorProtoSchema,
  type FieldDescriptorProtoSchema,
} from '@bufbuild/protobuf/wkt';
import { TASK_STATES, type Fields, type Operation } from '@ferrule/a2a-protocol/wire';
import { MESSAGES, type FieldTable } from './messages.ts';

/** The request and the result of each operation. */
export const METHODS: Record<Operation, [string, string]> = {
  SendMessage: ['Send', 'Event'],
  SendStreamingMessage: ['Send', 'Event'],
  GetTask: ['Get', 'Task'],
  ListTasks: ['List', 'TaskPage'],
  CancelTask: ['Cancel', 'Task'],
  SubscribeToTask: ['Subscribe', 'Event'],
  CreateTaskPushNotificationConfig: ['PushConfig', 'PushConfig'],
  GetTaskPushNotificationConfig: ['PushConfigName', 'PushConfig'],
  ListTaskPushNotificationConfigs: ['ListPushConfigs', 'PushConfigPage'],
  DeleteTaskPushNotificationConfig: ['PushConfigName', 'Nothing'],
  GetExtendedAgentCard: ['GetCard', 'Card'],
};

export const methodPath = (operation: Operation): string => `/lf.a2a.v1.A2AService/${operation}`;
/** grpc-js is handed bytes, so that a message that does not decode gets an A2A error. */
export const asBytes = (bytes: Buffer): Buffer => bytes;

const ENUMS = { TaskState: TASK_STATES, Role: ['ROLE_UNSPECIFIED', 'ROLE_USER', 'ROLE_AGENT'] };
const SCALARS: Record<string, Type> = { string: Type.STRING, bool: Type.BOOL, int32: Type.INT32, bytes: Type.BYTES };
/** A level of JSON takes up to three messages. This leaves the server's own nesting limit to speak first. */
const OPTIONS = { recursionLimit: 1000, ignoreUnknownFields: true };

function fieldOf(
  name: string,
  number: number,
  type: string,
  label = Label.OPTIONAL,
): MessageInitShape<typeof FieldDescriptorProtoSchema> {
  const field = { name, jsonName: name, number, label };
  if (type in SCALARS) return { ...field, type: SCALARS[type] };
  const isWellKnown = ['Struct', 'Value', 'Timestamp'].includes(type);
  return {
    ...field,
    type: type in ENUMS ? Type.ENUM : Type.MESSAGE,
    typeName: `.${isWellKnown ? 'google.protobuf' : 'a2a'}.${type}`,
  };
}

function messageOf([message, table]: [string, FieldTable]): MessageInitShape<typeof DescriptorProtoSchema> {
  const nestedType: MessageInitShape<typeof DescriptorProtoSchema>[] = [];
  const field = Object.entries(table).map(([name, [number, type]]) => {
    const inner = type.slice(0, -2);
    if (type.endsWith('[]')) return fieldOf(name, number, inner, Label.REPEATED);
    if (!type.endsWith('{}')) return fieldOf(name, number, type);
    nestedType.push({
      name: `${name}Entry`,
      field: [fieldOf('key', 1, 'string'), fieldOf('value', 2, inner)],
      options: { mapEntry: true },
    });
    return fieldOf(name, number, `${message}.${name}Entry`, Label.REPEATED);
  });
  return { name: message, field, nestedType };
}

/** In edition 2023 every field knows whether it was set, so an empty text and a `historyLength` of 0 both survive. */
function buildRegistry(): FileRegistry {
  const imports = [file_google_protobuf_struct, file_google_protobuf_timestamp];
  const file = create(FileDescriptorProtoSchema, {
    name: 'a2a.proto',
    package: 'a2a',
    syntax: 'editions',
    edition: Edition.EDITION_2023,
    dependency: imports.map(({ proto }) => proto.name),
    enumType: Object.entries(ENUMS).map(([name, values]) => ({
      name,
      value: values.map((value, number) => ({ name: value, number })),
    })),
    messageType: Object.entries(MESSAGES).map(messageOf),
  });
  return createFileRegistry(file, (name) => imports.find(({ proto }) => proto.name === name));
}

let registry: FileRegistry | undefined;

export const schemaOf = (name: string): DescMessage =>
  (registry ??= buildRegistry()).getMessage(`a2a.${name}`) as DescMessage;

export function encode(name: string, value: unknown): Buffer {
  const schema = schemaOf(name);
  // Through text, which drops undefined members as every other binding does.
  const bytes = toBinary(schema, fromJson(schema, JSON.parse(JSON.stringify(value)) as JsonValue, OPTIONS));
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function decode(name: string, bytes: Uint8Array): Fields {
  const schema = schemaOf(name);
  return toJson(schema, fromBinary(schema, bytes, OPTIONS)) as Fields;
}

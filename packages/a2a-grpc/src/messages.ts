// Messages that are wire-compatible with `lf.a2a.v1`: for each, the JSON name, number and type of its fields.

/** A scalar, a message or an enum by name. `T[]` repeats it, and `T{}` maps strings to it. */
export type FieldTable = Record<string, [number: number, type: string]>;

const text = (number: number): [number, string] => [number, 'string'];
const texts = (number: number): [number, string] => [number, 'string[]'];
const flag = (number: number): [number, string] => [number, 'bool'];
const count = (number: number): [number, string] => [number, 'int32'];
const struct = (number: number): [number, string] => [number, 'Struct'];
const scopes = (number: number): [number, string] => [number, 'string{}'];

export const MESSAGES: Record<string, FieldTable> = {
  Part: {
    text: text(1),
    raw: [2, 'bytes'],
    url: text(3),
    data: [4, 'Value'],
    metadata: struct(5),
    filename: text(6),
    mediaType: text(7),
  },
  Message: {
    messageId: text(1),
    contextId: text(2),
    taskId: text(3),
    role: [4, 'Role'],
    parts: [5, 'Part[]'],
    metadata: struct(6),
    extensions: texts(7),
    referenceTaskIds: texts(8),
  },
  Artifact: {
    artifactId: text(1),
    name: text(2),
    description: text(3),
    parts: [4, 'Part[]'],
    metadata: struct(5),
    extensions: texts(6),
  },
  Status: { state: [1, 'TaskState'], message: [2, 'Message'], timestamp: [3, 'Timestamp'] },
  Task: {
    id: text(1),
    contextId: text(2),
    status: [3, 'Status'],
    artifacts: [4, 'Artifact[]'],
    history: [5, 'Message[]'],
    metadata: struct(6),
  },
  StatusUpdate: { taskId: text(1), contextId: text(2), status: [3, 'Status'], metadata: struct(4) },
  ArtifactUpdate: {
    taskId: text(1),
    contextId: text(2),
    artifact: [3, 'Artifact'],
    append: flag(4),
    lastChunk: flag(5),
    metadata: struct(6),
  },
  // Also the result of SendMessage, which has the first two.
  Event: {
    task: [1, 'Task'],
    message: [2, 'Message'],
    statusUpdate: [3, 'StatusUpdate'],
    artifactUpdate: [4, 'ArtifactUpdate'],
  },

  Send: { tenant: text(1), message: [2, 'Message'], configuration: [3, 'SendConfiguration'], metadata: struct(4) },
  SendConfiguration: {
    acceptedOutputModes: texts(1),
    taskPushNotificationConfig: [2, 'PushConfig'],
    historyLength: count(3),
    returnImmediately: flag(4),
  },
  Get: { tenant: text(1), id: text(2), historyLength: count(3) },
  Cancel: { tenant: text(1), id: text(2), metadata: struct(3) },
  Subscribe: { tenant: text(1), id: text(2) },
  List: {
    tenant: text(1),
    contextId: text(2),
    status: [3, 'TaskState'],
    pageSize: count(4),
    pageToken: text(5),
    historyLength: count(6),
    statusTimestampAfter: [7, 'Timestamp'],
    includeArtifacts: flag(8),
  },
  TaskPage: { tasks: [1, 'Task[]'], nextPageToken: text(2), pageSize: count(3), totalSize: count(4) },

  PushConfig: {
    tenant: text(1),
    id: text(2),
    taskId: text(3),
    url: text(4),
    token: text(5),
    authentication: [6, 'PushAuthentication'],
  },
  PushAuthentication: { scheme: text(1), credentials: text(2) },
  PushConfigName: { tenant: text(1), taskId: text(2), id: text(3) },
  ListPushConfigs: { taskId: text(1), pageSize: count(2), pageToken: text(3), tenant: text(4) },
  PushConfigPage: { configs: [1, 'PushConfig[]'], nextPageToken: text(2) },
  Nothing: {},

  GetCard: { tenant: text(1) },
  Card: {
    name: text(1),
    description: text(2),
    supportedInterfaces: [3, 'Interface[]'],
    provider: [4, 'Provider'],
    version: text(5),
    documentationUrl: text(6),
    capabilities: [7, 'Capabilities'],
    securitySchemes: [8, 'Scheme{}'],
    securityRequirements: [9, 'Requirement[]'],
    defaultInputModes: texts(10),
    defaultOutputModes: texts(11),
    skills: [12, 'Skill[]'],
    signatures: [13, 'Signature[]'],
    iconUrl: text(14),
  },
  Interface: { url: text(1), protocolBinding: text(2), tenant: text(3), protocolVersion: text(4) },
  Provider: { url: text(1), organization: text(2) },
  Capabilities: {
    streaming: flag(1),
    pushNotifications: flag(2),
    extensions: [3, 'Extension[]'],
    extendedAgentCard: flag(4),
  },
  Extension: { uri: text(1), description: text(2), required: flag(3), params: struct(4) },
  Skill: {
    id: text(1),
    name: text(2),
    description: text(3),
    tags: texts(4),
    examples: texts(5),
    inputModes: texts(6),
    outputModes: texts(7),
    securityRequirements: [8, 'Requirement[]'],
  },
  Signature: { protected: text(1), signature: text(2), header: struct(3) },
  Requirement: { schemes: [1, 'Scopes{}'] },
  Scopes: { list: texts(1) },
  Scheme: {
    apiKeySecurityScheme: [1, 'ApiKey'],
    httpAuthSecurityScheme: [2, 'HttpAuth'],
    oauth2SecurityScheme: [3, 'OAuth'],
    openIdConnectSecurityScheme: [4, 'OpenId'],
    mtlsSecurityScheme: [5, 'MutualTls'],
  },
  ApiKey: { description: text(1), location: text(2), name: text(3) },
  HttpAuth: { description: text(1), scheme: text(2), bearerFormat: text(3) },
  OAuth: { description: text(1), flows: [2, 'Flows'], oauth2MetadataUrl: text(3) },
  OpenId: { description: text(1), openIdConnectUrl: text(2) },
  MutualTls: { description: text(1) },
  Flows: {
    authorizationCode: [1, 'CodeFlow'],
    clientCredentials: [2, 'TokenFlow'],
    implicit: [3, 'ImplicitFlow'],
    password: [4, 'TokenFlow'],
    deviceCode: [5, 'DeviceFlow'],
  },
  CodeFlow: {
    authorizationUrl: text(1),
    tokenUrl: text(2),
    refreshUrl: text(3),
    scopes: scopes(4),
    pkceRequired: flag(5),
  },
  TokenFlow: { tokenUrl: text(1), refreshUrl: text(2), scopes: scopes(3) },
  ImplicitFlow: { authorizationUrl: text(1), refreshUrl: text(2), scopes: scopes(3) },
  DeviceFlow: { deviceAuthorizationUrl: text(1), tokenUrl: text(2), refreshUrl: text(3), scopes: scopes(4) },

  // google.rpc.Status, whose details are each a google.protobuf.Any, and google.rpc.ErrorInfo.
  RpcStatus: { code: count(1), message: text(2), details: [3, 'Detail[]'] },
  Detail: { typeUrl: text(1), value: [2, 'bytes'] },
  ErrorInfo: { reason: text(1), domain: text(2), metadata: [3, 'string{}'] },
};

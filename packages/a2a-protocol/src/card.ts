// The Agent Card of A2A 1.0 (§4.4, §4.5).
import type { Metadata } from './types.ts';

/** Declared by an agent that answers a resent `messageId` with the first task, so that sending again is safe. */
export const DEDUPLICATION_EXTENSION = 'urn:ferrule:a2a:deduplication:v1';
/** Declared in its place by an agent that forgets when it restarts, so that sending again may repeat the work. */
export const VOLATILE_DEDUPLICATION_EXTENSION = 'urn:ferrule:a2a:deduplication-until-restart:v1';

export type ProtocolVersion = '1.0' | '0.3' | '0.1';

export interface AgentInterface {
  url: string;
  protocolBinding: 'JSONRPC' | 'HTTP+JSON' | 'GRPC' | (string & {});
  protocolVersion: string;
  tenant?: string;
}

export interface AgentExtension {
  uri: string;
  description?: string;
  required?: boolean;
  params?: Metadata;
}

export interface SecurityRequirement {
  schemes: Record<string, { list?: string[] }>;
}

export interface OAuthFlow {
  authorizationUrl?: string;
  deviceAuthorizationUrl?: string;
  tokenUrl?: string;
  refreshUrl?: string;
  scopes?: Record<string, string>;
  pkceRequired?: boolean;
}

/** Holds exactly one of its members. */
export interface SecurityScheme {
  apiKeySecurityScheme?: { description?: string; location: string; name: string };
  httpAuthSecurityScheme?: { description?: string; scheme: string; bearerFormat?: string };
  oauth2SecurityScheme?: {
    description?: string;
    flows: Partial<
      Record<'authorizationCode' | 'clientCredentials' | 'deviceCode' | 'implicit' | 'password', OAuthFlow>
    >;
    oauth2MetadataUrl?: string;
  };
  openIdConnectSecurityScheme?: { description?: string; openIdConnectUrl: string };
  mtlsSecurityScheme?: { description?: string };
}

export interface AgentSkill {
  id: string;
  name: string;
  description: string;
  tags: string[];
  examples?: string[];
  inputModes?: string[];
  outputModes?: string[];
  securityRequirements?: SecurityRequirement[];
}

export interface AgentCardSignature {
  protected: string;
  signature: string;
  header?: Metadata;
}

export interface AgentCard {
  name: string;
  description: string;
  version: string;
  supportedInterfaces: AgentInterface[];
  capabilities: {
    streaming?: boolean;
    pushNotifications?: boolean;
    extendedAgentCard?: boolean;
    extensions?: AgentExtension[];
  };
  defaultInputModes: string[];
  defaultOutputModes: string[];
  skills: AgentSkill[];
  provider?: { url: string; organization: string };
  documentationUrl?: string;
  iconUrl?: string;
  securitySchemes?: Record<string, SecurityScheme>;
  securityRequirements?: SecurityRequirement[];
  signatures?: AgentCardSignature[];
}

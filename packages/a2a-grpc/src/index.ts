export { grpcBinding, type GrpcBindingOptions } from './client.ts';
export { listenGrpc, type GrpcListener, type GrpcListenOptions } from './server.ts';

export { localModel, type LocalModel } from './local-model.ts';
export type { DownloadProgress, LocalModelOptions } from './options.ts';

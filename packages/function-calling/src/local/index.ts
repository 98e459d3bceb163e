export { localModel, type DownloadProgress, type LocalModel, type LocalModelOptions } from './local-model.ts';

export { postgresStore, type PostgresStoreOptions } from './store.ts';

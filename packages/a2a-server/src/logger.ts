/** pino fits this. */
export interface Logger {
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

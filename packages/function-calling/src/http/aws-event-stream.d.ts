declare module 'lifion-aws-event-stream' {
  const codec: {
    /** Throws when a length or checksum is wrong. */
    parse(frame: Buffer): { headers: Record<string, string | undefined>; payload: unknown };
  };
  export default codec;
}

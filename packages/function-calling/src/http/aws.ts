import { parseJson } from '../json.ts';
import type { AwsCredentials } from '../options.ts';
import { brokenStream } from '../wire/reply.ts';
import type { OutgoingRequest } from './send-once.ts';

const MIN_FRAME_BYTES = 16;
const MAX_FRAME_BYTES = 25 * 2 ** 20;

export async function signForBedrock(
  { url, headers, body }: OutgoingRequest,
  region: string,
  credentials: AwsCredentials,
): Promise<void> {
  const { AwsV4Signer } = await import('aws4fetch');
  const { accessKeyId, secretAccessKey, sessionToken } = credentials;
  const signer = new AwsV4Signer({
    accessKeyId,
    secretAccessKey,
    sessionToken,
    service: 'bedrock',
    region,
    method: 'POST',
    url: url.href,
    headers,
    body,
  });
  (await signer.sign()).headers.forEach((value, name) => headers.set(name, value));
}

/** Each frame starts with its own length. Chunks are joined only once a whole frame is there. */
async function* frames(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Buffer> {
  let held: Uint8Array[] = [];
  let size = 0;
  let needed = MIN_FRAME_BYTES;
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    if (size < needed) continue;
    let bytes = Buffer.concat(held);
    for (;;) {
      needed = bytes.length < 4 ? MIN_FRAME_BYTES : bytes.readUInt32BE(0);
      if (needed < MIN_FRAME_BYTES || needed > MAX_FRAME_BYTES)
        throw brokenStream('The reply is not an AWS event stream.');
      if (bytes.length < needed) break;
      yield bytes.subarray(0, needed);
      bytes = bytes.subarray(needed);
    }
    held = [bytes];
    size = bytes.length;
  }
  if (size > 0) throw brokenStream();
}

/**
 * Events as the AWS SDK gives them: the payload under the name of its type. A small library decodes and checks each
 * frame. AWS's own codec would also cut the frames apart, but brings 7 MB of `@smithy/core` to save those 20 lines.
 */
export async function* awsEvents(chunks: AsyncIterable<Uint8Array>): AsyncIterable<unknown> {
  const { default: codec } = await import('lifion-aws-event-stream');
  for await (const frame of frames(chunks)) {
    let message: ReturnType<typeof codec.parse>;
    try {
      message = codec.parse(frame);
    } catch {
      throw brokenStream('A frame of the reply is damaged.');
    }
    const { headers, payload } = message;
    if (headers[':message-type'] === 'error') {
      yield { [`${headers[':error-code']} Exception`]: { message: headers[':error-message'] } };
      continue;
    }
    const type = headers[':exception-type'] ?? headers[':event-type'] ?? '';
    yield { [type]: typeof payload === 'string' ? parseJson(payload) : payload };
  }
}

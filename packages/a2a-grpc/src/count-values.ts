// Counts the JSON values in protobuf bytes without building them, since a decoded value takes far more memory.
import type { DescField, DescMessage } from '@bufbuild/protobuf';
import { BinaryReader, WireType } from '@bufbuild/protobuf/wire';

const MAP_VALUE_FIELD = 2;

/** Calls `visit` with the number of each field, and with its bytes if it may be a message. It stops once that gives false. */
function eachField(bytes: Uint8Array, visit: (number: number, inner: Uint8Array | undefined) => boolean): void {
  const reader = new BinaryReader(bytes);
  while (reader.pos < reader.len) {
    const [number, wireType] = reader.tag();
    const inner = wireType === WireType.LengthDelimited ? reader.bytes() : void reader.skip(wireType, number);
    if (!visit(number, inner)) return;
  }
}

/** Throws for bytes that are not protobuf. */
export function hasMoreValuesThan(limit: number, schema: DescMessage, bytes: Uint8Array): boolean {
  let count = 0;

  function visitField(field: DescField | undefined, inner: Uint8Array | undefined): void {
    const message = field?.message;
    if (!message || !inner) return;
    if (field.fieldKind !== 'map') return visitMessage(message, inner);
    eachField(inner, (number, value) => {
      if (number === MAP_VALUE_FIELD && value) visitMessage(message, value);
      return count <= limit;
    });
  }

  function visitMessage(message: DescMessage, messageBytes: Uint8Array): void {
    // A `Value` has been counted as its parent's member, and its own field only says which kind it is.
    const isValue = message.typeName === 'google.protobuf.Value';
    let fields = 0;
    eachField(messageBytes, (number, inner) => {
      if (!isValue || fields++ > 0) count++;
      visitField(
        message.fields.find((field) => field.number === number),
        inner,
      );
      return count <= limit;
    });
  }

  // Each value takes at least two bytes.
  if (bytes.length > 2 * limit) visitMessage(schema, bytes);
  return count > limit;
}

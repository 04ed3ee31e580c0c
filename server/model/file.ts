import { mix } from './hash';

// Little-endian layout: magic, format version, checksum of the rest, header length, JSON header, then the arrays.
// Every part starts on a 4-byte boundary, so that arrays are views of the file's bytes and loading copies nothing.
const MAGIC = 0x53444548; // "HEDS"
const FORMAT_VERSION = 1;
const CHECKED_FROM = 12;
const HEADER_FROM = 16;

const ARRAY_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array };
type ArrayType = keyof typeof ARRAY_TYPES;
type NumberArray = InstanceType<(typeof ARRAY_TYPES)[ArrayType]>;

interface ArrayReference {
  $array: ArrayType;
  offset: number;
  length: number;
}

class ModelFileError extends Error {}

const aligned = (length: number): number => Math.ceil(length / 4) * 4;

function checksum(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset + CHECKED_FROM, (bytes.length - CHECKED_FROM) >> 2);
  let sum = bytes.length;
  for (let i = 0; i < words.length; i++) sum = mix(sum, words[i]);
  return sum;
}

/** Serialises JSON data that may hold typed arrays at any depth. */
export function encodeModel(kind: string, model: unknown): Uint8Array {
  const arrays: { array: NumberArray; offset: number }[] = [];
  let arrayBytes = 0;
  const json = JSON.stringify({ kind, model }, (_key, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const array = value as NumberArray;
    const type = array[Symbol.toStringTag];
    if (!(type in ARRAY_TYPES)) throw new TypeError(`A model cannot hold a ${type}.`);
    const reference: ArrayReference = { $array: type, offset: arrayBytes, length: array.length };
    arrays.push({ array, offset: arrayBytes });
    arrayBytes += aligned(array.byteLength);
    return reference;
  });
  const header = new TextEncoder().encode(json);
  const arraysFrom = HEADER_FROM + aligned(header.length);
  const bytes = new Uint8Array(arraysFrom + arrayBytes);
  bytes.set(header, HEADER_FROM);
  for (const { array, offset } of arrays) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), arraysFrom + offset);
  }
  const fields = new Int32Array(bytes.buffer, 0, 4);
  fields.set([MAGIC, FORMAT_VERSION, 0, header.length]);
  fields[2] = checksum(bytes);
  return bytes;
}

/** Reads what `encodeModel` wrote. Throws a `ModelFileError` that names the cause. */
export function decodeModel<Model>(kind: string, source: Uint8Array): Model {
  const fail = (cause: string): ModelFileError => new ModelFileError(`The ${kind} model ${cause}.`);
  const bytes = source.byteOffset % 4 === 0 ? source : new Uint8Array(source);
  if (bytes.length < HEADER_FROM) throw fail('is damaged: the file is cut short');
  const [magic, version, sum, headerLength] = new Int32Array(bytes.buffer, bytes.byteOffset, 4);
  if (magic !== MAGIC) throw fail('is not a HEADS model file');
  if (version > FORMAT_VERSION) {
    throw fail(`has format version ${version}, and this release reads up to ${FORMAT_VERSION}: update HEADS Headlines`);
  }
  if (version < 1 || sum !== checksum(bytes)) throw fail('is damaged: its checksum does not match');

  const arraysFrom = bytes.byteOffset + HEADER_FROM + aligned(headerLength);
  const restoreArrays = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if ('$array' in value) {
      const { $array, offset, length } = value as ArrayReference;
      return new ARRAY_TYPES[$array](bytes.buffer as ArrayBuffer, arraysFrom + offset, length);
    }
    // Quicker than a JSON.parse reviver, which is called for every word of a vocabulary.
    if (Array.isArray(value) && typeof value[0] !== 'object') return value;
    const fields = value as Record<string, unknown>;
    for (const key of Object.keys(fields)) fields[key] = restoreArrays(fields[key]);
    return value;
  };
  const json = new TextDecoder().decode(bytes.subarray(HEADER_FROM, HEADER_FROM + headerLength));
  const header = JSON.parse(json) as { kind: string; model: unknown };
  if (header.kind !== kind) throw fail(`file holds a ${header.kind} model`);
  return restoreArrays(header.model) as Model;
}
